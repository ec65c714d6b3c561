"""What ten thousand stored games cost."""

import json
import time
from datetime import UTC, datetime, timedelta
from statistics import median

from playwright.sync_api import Browser, Page

from app.storage.saves import Save
from engine import Record
from engine.shuffle import shuffled_deck
from tools.bench.start import ROUNDS, time_start, watch_start

GAMES = 10_000


def _export() -> bytes:
    """Single deals of Classic, in which the cards are laid in the order they were shuffled."""
    games = []
    for number in range(GAMES):
        record = Record.from_fields({"seed": f"crowd{number}", "deals": "1"})
        record = record.with_moves(shuffled_deck(record.seed, 0)[:50])
        started = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        games.append(Save.new(record, started, "new")._replace(id=record.seed).to_data())
    export = {"format": "poker-drunkard", "version": 1, "settings": {}, "games": games}
    return json.dumps(export).encode()


def _open_statistics(page: Page) -> float:
    page.click("#screen [data-do=menu]")
    start = time.perf_counter()
    page.click("[data-do=statistics]")
    page.wait_for_selector("[data-do=backup]", timeout=0)
    return time.perf_counter() - start


def report(browser: Browser, url: str) -> None:
    empty, crowded = (watch_start(browser.new_page(service_workers="block")) for _ in range(2))
    for page in (empty, crowded):
        time_start(page, url)
    _open_statistics(crowded)
    crowded.click("[data-do=backup]")
    content, start = _export(), time.perf_counter()
    crowded.set_input_files("[type=file]", {"name": "all.json", "mimeType": "", "buffer": content})
    crowded.wait_for_selector(f"text=Games added: {GAMES}.", timeout=300_000)
    importing = time.perf_counter() - start

    times = [
        [time_start(page, url).playable for page in (empty, crowded)] for _ in range(2 * ROUNDS)
    ]
    without, with_games = (median(column) for column in zip(*times, strict=True))
    print(f"\nWith {GAMES:,} finished games stored")
    print(
        f"  start: {with_games:.2f} s; with none {without:.2f} s; ratio {with_games / without:.2f}"
    )
    print(f"  import: {importing:.0f} s; statistics: {_open_statistics(crowded):.1f} s", flush=True)
    for page in (empty, crowded):
        page.close()
