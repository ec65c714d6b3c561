"""Redraw the committed pictures: the icons, the preview for messengers and the screenshot."""

from playwright.sync_api import Browser, Page, sync_playwright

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
        page.screenshot(path=path, quality=82)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        _draw_icons(chromium)
        _photograph_game(chromium, Host(Site().files).url)
