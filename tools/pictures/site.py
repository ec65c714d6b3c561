"""The site's own pictures: its icons, its screenshots and the preview for messengers."""

from playwright.sync_api import Browser

from tools.paths import STATIC
from tools.pictures.pages import CHOICE, FAMILY, flipped, new_page, opened, photograph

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


def draw_icons(browser: Browser) -> None:
    svg = (ICONS / "icon.svg").read_text().replace(' rx="96"', "")  # A device cuts its own corners.
    for size in (192, 512):
        page = new_page(browser, size, size)
        page.set_content(f'<body style="margin: 0; line-height: 0">{svg}')
        page.screenshot(path=ICONS / f"icon-{size}.png")


def photograph_game(browser: Browser, url: str) -> None:
    photograph(opened(new_page(browser, 1280, 800), url + CHOICE), ICONS / "screenshot-wide.jpg")
    classic = flipped(FAMILY, 23)
    photograph(
        opened(new_page(browser, 390, 800, scale=2), url + classic), ICONS / "screenshot-narrow.jpg"
    )
    cover = opened(new_page(browser, 1200, 630), url)
    cover.evaluate(_ONLY_THE_COVER)
    photograph(cover, ICONS / "preview.jpg")
