"""Opening the game at a position, and photographing it."""

from pathlib import Path

from playwright.sync_api import Browser, Page, ViewportSize

from engine import Record

CHOICE = "#way=choice&seats=human-medium&dealer=1&seed=abc&moves=yGwOxqzpFrcoeH"
FAMILY = "seats=human-human&deals=1&dealer=1&seed=lamp9&n0=Masha&n1=Granny"


def new_page(
    browser: Browser, width: int, height: int, language: str = "en", scale: int = 1
) -> Page:
    size: ViewportSize = {"width": width, "height": height}
    return browser.new_page(
        viewport=size, locale=language, reduced_motion="reduce", device_scale_factor=scale
    )


def opened(page: Page, address: str) -> Page:
    page.goto(address)
    page.wait_for_selector("body:not([data-state=loading])")
    page.evaluate("() => document.querySelector('.tip .round')?.click()")
    return page


def photograph(page: Page, path: Path | None = None) -> bytes:
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1000)
    page.evaluate("() => document.activeElement.blur()")
    return page.screenshot(path=path, type="jpeg", quality=82)


def flipped(link: str, cards: int) -> str:
    record = Record.from_link(link)
    for _ in range(cards):
        deal = record.replay().deal_to_play
        record = record.with_moves((*record.moves, deal.legal_cards()[0]))
    return record.to_link()
