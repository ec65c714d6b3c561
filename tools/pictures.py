"""Redraw the committed pictures: the icons, the preview for messengers and the screenshots."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from engine import Record
from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.paths import ROOT, STATIC

SCENE = "#way=choice&seats=human-medium&dealer=1&seed=abc&moves=yGwOxqzpFrcoeH"
FAMILY = "seats=human-human&deals=1&dealer=1&seed=lamp9&n0=Masha&n1=Granny"
ICONS = STATIC / "icons"
# A link's preview is the cover alone, with the title in each language.
_ONLY_THE_COVER = """() => {
    const [home, cover] = ["#home", ".cover"].map(each => document.querySelector(each));
    home.replaceChildren(cover);
    home.style.display = "flex";
    const title = cover.querySelector("h1");
    title.innerText = [...title.children].map(each => each.textContent).join("\\n");
    cover.querySelector(".idea").remove();
    cover.querySelector(".fan").style.setProperty("--w", "190px");
    title.style.fontSize = "74px";
}"""


def _page(browser: Browser, width: int, height: int, language: str = "en", scale: int = 1) -> Page:
    size: ViewportSize = {"width": width, "height": height}
    return browser.new_page(
        viewport=size, locale=language, reduced_motion="reduce", device_scale_factor=scale
    )


def _draw_icons(browser: Browser) -> None:
    svg = (ICONS / "icon.svg").read_text().replace(' rx="96"', "")  # A device cuts its own corners.
    for size in (192, 512):
        page = _page(browser, size, size)
        page.set_content(f'<body style="margin: 0; line-height: 0">{svg}')
        page.screenshot(path=ICONS / f"icon-{size}.png")


def _open(page: Page, address: str) -> Page:
    page.goto(address)
    page.wait_for_selector("body:not([data-state=loading])")
    page.evaluate("() => document.querySelector('.tip .round')?.click()")
    return page


def _photograph(page: Page, path: Path | None = None) -> bytes:
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1000)
    page.evaluate("() => document.activeElement.blur()")
    return page.screenshot(path=path, type="jpeg", quality=82)


def _photograph_game(browser: Browser, url: str) -> None:
    _photograph(_open(_page(browser, 1280, 800), url + SCENE), ICONS / "screenshot-wide.jpg")
    classic = _flipped(FAMILY, 23)
    _photograph(
        _open(_page(browser, 390, 800, scale=2), url + classic), ICONS / "screenshot-narrow.jpg"
    )
    cover = _open(_page(browser, 1200, 630), url)
    cover.evaluate(_ONLY_THE_COVER)
    _photograph(cover, ICONS / "preview.jpg")


def _flipped(link: str, cards: int) -> str:
    record = Record.from_link(link)
    for _ in range(cards):
        match = record.replay()
        deal = (match.next_deal() if match.deal.is_over else match).deal
        record = record.with_moves((*record.moves, deal.legal_cards()[0]))
    return record.to_link()


def _photograph_phones(browser: Browser, url: str) -> None:
    """One family's way through the game: the cover, a result, their first screen and the set-up."""
    page = _open(_page(browser, 360, 720), url)
    cover = _photograph(page)
    _open(page, url + _flipped(FAMILY, 49) + "&speed=instant").press("[data-play]", "Enter")
    result = _photograph(page)
    _open(page, url + SCENE).press("[data-home]", "Enter")
    home = _photograph(page)
    for button in (
        "[data-new-game]",
        "[data-value=Masha]",
        "[data-value=Granny]",
        "[data-seats=bot]",
    ):
        page.press(button, "Enter")
    pictures = (b64encode(each).decode() for each in (cover, _photograph(page), result, home))
    sheet = _page(browser, 4 * 360 + 3 * 12, 720)
    images = "".join(f'<img src="data:image/jpeg;base64,{each}">' for each in pictures)
    sheet.set_content(f'<body style="margin: 0; display: flex; gap: 12px">{images}')
    sheet.screenshot(path=ROOT / "docs/phones.jpg", quality=88)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        _draw_icons(chromium)
        host = Host(Site().files)
        _photograph_game(chromium, host.url)
        _photograph_phones(chromium, host.url)
