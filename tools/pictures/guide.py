"""The pictures of the player's guide. Each is a row of three phones."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import Browser, Page

from tools.paths import PICTURES
from tools.pictures.pages import CHOICE, flipped, new_page, opened, photograph

WIDTH, HEIGHT, GAP = 360, 640, 16
CLASSIC = "seats=human-medium&deals=1&dealer=1&seed=lamp9"
TEAM = "way=team&seats=human-medium&dealer=1&seed=lamp9"
NAMES = {"en": ("Masha", "Granny"), "ru": ("Маша", "Бабушка")}


def photograph_steps(browser: Browser, url: str, language: str) -> None:
    page = opened(new_page(browser, WIDTH, HEIGHT, language), url)
    cover = photograph(page)
    table = photograph(opened(page, url + flipped(CLASSIC, 24)))
    page = opened(new_page(browser, WIDTH, HEIGHT, language), url + flipped(CLASSIC, 49))
    page.wait_for_selector("body[data-state=match-over]")
    _save(f"first-game-{language}", cover, table, photograph(page))

    page = opened(new_page(browser, WIDTH, HEIGHT, language), url + flipped(TEAM, 2))
    team, choice = photograph(page), photograph(opened(page, url + CHOICE))
    _press(page, "[data-home]", "[data-new-game]", "[data-seats=human]", "[data-seats=bot]")
    for seat, name in enumerate(NAMES.get(language, NAMES["en"])):
        page.fill(f"[name=name{seat}]", name)
    _save(f"ways-{language}", photograph(page), team, choice)

    lobby = photograph(_press(page, "[data-invite]"))
    ladder = photograph(
        _press(page, "[data-home]", "[data-do=menu]", "dialog [data-do='ladder.open']")
    )
    page.keyboard.press("Escape")
    transfer = photograph(_press(page, "[data-do=menu]", "[data-do=transfer]"))
    _save(f"more-{language}", lobby, ladder, transfer)


def _press(page: Page, *buttons: str) -> Page:
    for button in buttons:
        page.locator(button).filter(visible=True).first.press("Enter")
    return page


def _save(name: str, *screens: bytes) -> None:
    row = Image.new("RGB", (len(screens) * (WIDTH + GAP) - GAP, HEIGHT), "white")
    for place, screen in enumerate(screens):
        row.paste(Image.open(BytesIO(screen)), (place * (WIDTH + GAP), 0))
    row.save(PICTURES / f"{name}.jpg", quality=85)
