"""Redraw the committed pictures: the icons, the preview for messengers and the screenshots."""

from base64 import b64encode

from playwright.sync_api import Browser, Page, sync_playwright

from engine import Record
from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.paths import ROOT, STATIC

SCENE = "#way=choice&seats=human-medium&dealer=1&seed=abc&moves=yGwOxqzpFrcoeH"
ICONS = STATIC / "icons"


def _page(browser: Browser, width: int, height: int, language: str = "en") -> Page:
    return browser.new_page(
        viewport={"width": width, "height": height}, locale=language, reduced_motion="reduce"
    )


def _draw_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = _page(browser, size, size)
        svg = (ICONS / "icon.svg").read_text()
        page.set_content(f'<body style="margin: 0; background: #14613f; line-height: 0">{svg}')
        page.screenshot(path=ICONS / f"icon-{size}.png")


def _photograph_game(browser: Browser, url: str) -> None:
    for page, path in (
        (_page(browser, 1280, 800), ROOT / "docs/screenshot.jpg"),
        (_page(browser, 1340, 700, "ru"), ICONS / "preview.jpg"),
    ):
        page.goto(url + SCENE)
        page.wait_for_selector("[data-play]")
        page.wait_for_load_state("networkidle")
        page.screenshot(path=path, quality=82)


def _flipped(link: str, cards: int) -> str:
    record = Record.from_link(link)
    for _ in range(cards):
        match = record.replay()
        deal = (match.next_deal() if match.deal.is_over else match).deal
        record = record.with_moves((*record.moves, deal.legal_cards()[0]))
    return record.to_link()


def _photograph_phones(browser: Browser, url: str) -> None:
    pictures = []
    for link, language, state in (
        (SCENE + "&speed=instant", "en", "setup"),
        (_flipped("seats=human-easy-hard&dealer=1&seed=abc", 19), "en", "playing"),
        (SCENE, "ru", "playing"),
        (
            _flipped("seats=medium-human&dealer=0&seed=cup", 99) + "&speed=instant",
            "ru",
            "match-over",
        ),
    ):
        page = _page(browser, 360, 680, language)
        page.goto(url + link)
        page.wait_for_selector("body:not([data-state=loading])")
        if state == "setup":
            page.locator("[data-play]").first.press("Enter")
            page.go_back()
            page.wait_for_selector(".own-games li")
            page.click(".cover [data-guide]", click_count=2, delay=600)
        elif state == "match-over" and page.query_selector("[data-play]"):
            page.click("[data-play]")
        page.wait_for_selector(f"body[data-state={state}]")
        page.wait_for_load_state("networkidle")
        pictures.append(b64encode(page.screenshot()).decode())
    sheet = _page(browser, 4 * 360 + 3 * 12, 680)
    images = "".join(f'<img src="data:image/png;base64,{each}">' for each in pictures)
    sheet.set_content(f'<body style="margin: 0; display: flex; gap: 12px">{images}')
    sheet.screenshot(path=ROOT / "docs/phones.jpg", quality=82)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        _draw_icons(chromium)
        host = Host(Site().files)
        _photograph_game(chromium, host.url)
        _photograph_phones(chromium, host.url)
