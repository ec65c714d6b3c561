"""How long the coach takes in the browser, and whether the page keeps moving meanwhile."""

from statistics import median

from playwright.sync_api import Browser

from bots import choose_card
from engine import Record
from engine.rules import CARDS_PER_DEAL
from tools.bench.play import AFTER_NEXT_FRAME, WATCH_FRAMES, phone

DEALS = 7


def _link(number: int, cards: int) -> str:
    """A deal between two medium bots, in which a person then takes both seats."""
    record = Record.from_link(f"way=choice&seats=human-human&deals=1&seed=coach{number}")
    deal = record.replay().deal
    for _ in range(cards):
        deal = deal.play(choose_card(deal.view(deal.turn)))
    return record.with_moves(deal.laid).to_link()


def report(browser: Browser, url: str) -> None:
    print(f"\nThe coach's first use in a page, over {DEALS} deals: the median and the worst")
    for name, cards, action, outcome in (
        ("a hint on the first card", 0, "coach.hint", ".hint"),
        ("a hint on the eighth trick's first card", 35, "coach.hint", ".hint"),
        ("a review", CARDS_PER_DEAL, "review.open", ".chart"),
        ("the list of puzzles", None, "puzzles.open", ".puzzle-menu"),
    ):
        runs = []
        for number in range(DEALS):
            button = f"[data-do='{action}']:visible"
            link, ready = (
                ("", "[data-state=setup]") if cards is None else (_link(number, cards), button)
            )
            page = phone(browser, url + link, "", ready)
            if cards is None:
                page.press("[data-do=menu]", "Enter")
            page.wait_for_timeout(1500)
            page.evaluate(WATCH_FRAMES)
            page.press(button, "Enter")
            page.wait_for_function(f"() => document.querySelector('{outcome}')", timeout=60_000)
            runs.append(page.evaluate(AFTER_NEXT_FRAME))
            page.close()
        seconds, gaps = zip(*runs, strict=True)
        print(
            f"  {name}: {median(seconds):.2f} and {max(seconds):.2f} s; "
            f"longest frame gap {median(gaps):.0f} and {max(gaps):.0f} ms",
            flush=True,
        )
