"""What ten thousand stored games cost."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from statistics import median

from app.storage.tally import archive_text
from playwright.sync_api import Browser, Page

from app.storage.games import GAME
from app.storage.saves import Save
from engine import Record
from engine.shuffle import shuffled_deck
from tools.bench.play import AFTER_NEXT_FRAME, WATCH_FRAMES
from tools.bench.released import COMMIT, in_turns, released_url
from tools.bench.start import ROUNDS, time_start, watch_start

GAMES = 10_000
PANEL_ROUNDS = 3
PATIENCE = 300_000

# The browser is handed a file that it already holds, or the handing over would be what is timed.
_HOLD_FILE = "text => { window.held = new DataTransfer(); held.items.add(new File([text], 'all')) }"
_CHOOSE_FILE = """field => {
    field.files = held.files;
    field.dispatchEvent(new Event("input", {bubbles: true}));
}"""
_PANELS = {"Daily deal": ".calendar", "Statistics": ".totals", "People": "ul.people li"}
_TIME_OPENING = """async (button, outcome) => {
    const start = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`#panel[open] ${outcome}`));
    return (performance.now() - start) / 1000;
}"""
_FILL_ARCHIVE = """texts => new Promise(done => {
    const request = indexedDB.open("poker-drunkard", 1);
    request.onupgradeneeded = () => {
        const games = request.result.createObjectStore("games");
        for (const [id, text] of Object.entries(texts)) games.add(text, id);
    };
    request.onsuccess = () => done(request.result.close());
})"""
_BLOCK_DATABASE = "IDBFactory.prototype.open = () => { throw new DOMException('Blocked') }"


def _saves() -> Iterator[Save]:
    """A streak: a single deal for each day, with the cards laid in the order they were shuffled."""
    for number in range(GAMES):
        record = Record.from_fields({"seed": f"crowd{number}", "deals": "1", "n0": "Anna"})
        record = record.with_moves(shuffled_deck(record.seed, 0)[:50])
        started = datetime.now(UTC) - timedelta(days=number + 1)
        yield Save.new(record, started, "daily").replace(id=record.seed)


@contextmanager
def _timed(page: Page, name: str) -> Iterator[None]:
    page.evaluate(WATCH_FRAMES)
    yield
    seconds, gap = page.evaluate(AFTER_NEXT_FRAME)
    print(f"  {name}: {seconds:.1f} s; longest frame gap {gap:.0f} ms", flush=True)


def _choose(page: Page, *actions: str) -> None:
    for action in actions:
        page.locator(f"[data-do='{action}']").filter(visible=True).last.press("Enter")


def _time_import(page: Page, name: str, text: str, outcome: str) -> None:
    page.evaluate(_HOLD_FILE, text)
    with _timed(page, name):
        page.eval_on_selector("[type=file]", _CHOOSE_FILE)
        page.get_by_text(outcome).wait_for(timeout=PATIENCE)


def _time_transfers(page: Page) -> None:
    games = [save.to_data() for save in _saves()]
    export = {"format": "poker-drunkard", "version": 1, "settings": {}, "games": games}
    _choose(page, "menu", "transfer")
    _time_import(page, "import", json.dumps(export), f"Games added: {GAMES}.")
    with _timed(page, "export"), page.expect_download(timeout=PATIENCE):
        _choose(page, "export")
    _time_import(page, "refusing 49 MB of empty lists", "[" + "[]," * 16_333_333, "the limit is")


def _time_panels(browser: Browser, url: str, texts: dict[str, str]) -> list[float]:
    """The seconds that each panel takes to open, all of them once and then all again."""
    with browser.new_page(service_workers="block") as page:
        page.goto(url)
        page.wait_for_selector("[data-state=setup]")
        page.evaluate(_FILL_ARCHIVE, texts)
        page.reload()
        times = []
        for name, outcome in [*_PANELS.items()] * 2:
            page.wait_for_selector("[data-state=setup]")
            if name == "Statistics":
                page.get_by_role("button", name="Menu").press("Enter")
            button = page.get_by_role("button", name=name, exact=True).last
            times.append(button.evaluate(_TIME_OPENING, outcome))
            page.keyboard.press("Escape")
            page.wait_for_selector("#panel[open]", state="detached")
        return times


def _report_panels(browser: Browser, url: str) -> None:
    texts = {save.id: archive_text(save) for save in _saves()}
    urls = {"game": url, COMMIT: released_url()}
    runs = in_turns(PANEL_ROUNDS, lambda each: _time_panels(browser, each, texts), urls)
    ours, theirs = (map(median, zip(*runs[name], strict=True)) for name in urls)
    cases = [f"{name}, {time} time" for time in ("first", "second") for name in _PANELS]
    for case, own, other in zip(cases, ours, theirs, strict=True):
        print(f"  {case}: {own:.2f} s, which is {own / other:.2f} of {COMMIT}'s {other:.2f} s")


def _time_undo_without_database(page: Page, url: str) -> None:
    """The finished games then stay in localStorage."""
    page.add_init_script(_BLOCK_DATABASE)
    time_start(page, url)
    texts = {f"poker-drunkard:{GAME}{save.id}": save.to_text() for save in _saves()}
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)
    time_start(page, url)
    with _timed(page, "five cards, each undone, with IndexedDB blocked"):
        for _ in range(5):
            page.locator("[data-play]").first.press("Enter")
            _choose(page, "coach.undo")


def report(browser: Browser, url: str) -> None:
    empty, crowded = (watch_start(browser.new_page(service_workers="block")) for _ in range(2))
    for page in (empty, crowded):
        time_start(page, url)
    print(f"\nWith {GAMES:,} finished games stored")
    _time_transfers(crowded)

    times = [[time_start(page, url) for page in (empty, crowded)] for _ in range(ROUNDS)]
    without, with_games = (median(column) for column in zip(*times, strict=True))
    print(
        f"  start: {with_games:.2f} s; with none {without:.2f} s; ratio {with_games / without:.2f}"
    )
    _time_undo_without_database(empty, url)
    for page in (empty, crowded):
        page.close()
    _report_panels(browser, url)
