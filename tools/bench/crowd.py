"""What ten thousand stored games cost, and how the work grows with pads and people."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from statistics import median

from playwright.sync_api import Browser, Page

from engine import Record
from engine.shuffle import shuffled_deck
from tools.bench.play import AFTER_NEXT_FRAME, WATCH_FRAMES
from tools.bench.released import COMMIT, in_turns, released_url
from tools.bench.start import time_start, watch_start

GAMES = 10_000
FEW, MANY = 100, 1000
ROUNDS = 3
PATIENCE = 300_000

Times = dict[str, float]

# The browser is handed a file that it already holds, or the handing over would be what is timed.
_HOLD_FILE = "text => { window.held = new DataTransfer(); held.items.add(new File([text], 'all')) }"
_CHOOSE_FILE = """field => {
    field.files = held.files;
    field.dispatchEvent(new Event("input", {bubbles: true}));
}"""
_PANELS = {
    "Daily deal": ".calendar",
    "People": "ul:is(.people, .entries) li",
    "Ladder": ".rungs",
}
_TIME_OPENING = """async (button, outcome) => {
    const start = performance.now();
    button.click();
    do {
        await new Promise(requestAnimationFrame);
        if (performance.now() - start > 30_000) throw new Error(`No ${outcome} has been shown`);
    } while (!document.querySelector(`#panel[open] ${outcome}`));
    return (performance.now() - start) / 1000;
}"""


def _export(**parts: object) -> str:
    """In version 1, which both releases read."""
    return json.dumps(
        {"format": "poker-drunkard", "version": 1, "settings": {}, "games": [], **parts}
    )


@cache
def _games() -> str:
    """A streak: each day's deal, with the cards laid in the order they were shuffled."""
    fields = {"way": "choice", "seats": "human-hard", "deals": "1", "dealer": "1", "n0": "Anna"}
    switches = dict.fromkeys(("open_hands", "assisted", "awaits_first_card"), False)
    games = []
    for number in range(GAMES):
        started = datetime.now(UTC).replace(microsecond=0) - timedelta(days=number + 1)
        record = Record.from_fields(fields | {"seed": f"daily{started:%Y%m%d}"})
        link = record.with_moves(shuffled_deck(record.seed, 0)[:50]).to_link()
        game = {"version": 1, "id": record.seed, "link": link, "started": started.isoformat()}
        games.append(game | switches | {"origin": "daily", "first_leg": ""})
    return _export(games=games)


def _pads(count: int) -> str:
    """A run of rematches."""
    fields = {"seats": "human-human", "deals": "1", "dealer": "1", "n0": "Anna", "n1": "Boris"}
    pads = {
        f"pad{n}": {
            "version": 1,
            "link": Record.from_fields(fields | {"seed": f"pad{n}"}).to_link(),
            "started": (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=n)).isoformat(),
            "follows": f"pad{n - 1}" if n else "",
            "tricks": [{"time": time, "trick": "pair"} for time in range(1, 11)],
            "open_deal": {"time": 0, "number": 0},
        }
        for n in range(count)
    }
    return _export(pad=pads)


def _people(count: int) -> str:
    """Each has been merged into the next."""
    people = [{"changed": 1, "name": f"p{n}", "same_as": f"p{n + 1}"} for n in range(count - 1)]
    return _export(people=[*people, {"changed": 1, "name": f"p{count - 1}", "avatar": "ghost"}])


@contextmanager
def _timed(page: Page, name: str, times: Times) -> Iterator[None]:
    page.evaluate(WATCH_FRAMES)
    yield
    times[name], gap = page.evaluate(AFTER_NEXT_FRAME)
    times[f"{name}, longest frame gap"] = gap / 1000


def _choose(page: Page, *actions: str) -> None:
    for action in actions:
        page.locator(f"[data-do='{action}']").filter(visible=True).last.press("Enter")


def _import(page: Page, url: str, text: str, times: Times) -> None:
    page.goto(url)
    page.wait_for_selector("[data-state=setup]")
    _choose(page, "menu", "transfer")
    page.evaluate(_HOLD_FILE, text)
    with _timed(page, "import", times):
        page.eval_on_selector("[type=file]", _CHOOSE_FILE)
        page.get_by_text("Games added").wait_for(timeout=PATIENCE)


def _time_panel(page: Page, name: str) -> float:
    page.wait_for_selector("[data-state=setup]")
    button = page.get_by_role("button", name=name, exact=True).last
    seconds = float(button.evaluate(_TIME_OPENING, _PANELS[name]))
    page.keyboard.press("Escape")
    page.wait_for_selector("#panel[open]", state="detached")
    return seconds


def _time_games(browser: Browser, url: str) -> Times:
    times: Times = {}
    with browser.new_page(service_workers="block") as page:
        _import(watch_start(page), url, _games(), times)
        with _timed(page, "export", times), page.expect_download(timeout=PATIENCE):
            _choose(page, "export")
        for first in _PANELS:
            page.reload()
            times[f"{first}, first of all"] = _time_panel(page, first)
        page.reload()
        for name in _PANELS:
            times[f"{name}, first time in this order"] = _time_panel(page, name)
        for name in _PANELS:
            times[f"{name}, second time"] = _time_panel(page, name)
        times["a link's first card"] = time_start(page, url)
    return times


def _time_growth(browser: Browser, url: str, text: str) -> float:
    """The import, and the first opening of People."""
    times: Times = {}
    with browser.new_page(service_workers="block") as page:
        _import(page, url, text, times)
        page.reload()
        _choose(page, "menu")  # With no games, the first screen is a newcomer's.
        return times["import"] + _time_panel(page, "People")


def report(browser: Browser, url: str) -> None:
    print(f"\nWith {GAMES:,} finished games, median of {ROUNDS} runs in turns with {COMMIT}")
    runs = in_turns(ROUNDS, partial(_time_games, browser), {"game": url, COMMIT: released_url()})
    for case in runs["game"][0]:
        own, other = (median(run[case] for run in each) for each in runs.values())
        print(f"  {case}: {own:.2f} s, which is {own / other:.2f} of {other:.2f} s", flush=True)

    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, make in (("pads", _pads), ("people", _people)):
            for count in (FEW, MANY):
                times[name, count].append(_time_growth(browser, url, make(count)))
    for name in ("pads", "people"):
        few, many = (median(times[name, count]) for count in (FEW, MANY))
        print(f"  {MANY:,} {name}: {many:.2f} s, {many / few:.1f} times the {few:.2f} s of {FEW}")
