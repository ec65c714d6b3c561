"""A shared table over loopback: how soon a card crosses, a message's size, and floods."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import perf_counter

from playwright.sync_api import Browser, Page

from engine import link
from engine.shared_reading import read_table
from tools.bench.play import WATCH_FRAMES, percentile_95, phone
from tools.build import Site
from tools.host import Host
from tools.relay import Relay
from tools.stranger import Stranger

TIMED_CARDS = 45
FLOOD = 20_000

# Both pages read one clock, the machine's.
_NOTE_CARDS = """window.notes = {tapped: 0, painted: 0};
addEventListener("pointerup", ({timeStamp}) => {
    notes.tapped = performance.timeOrigin + timeStamp;
}, true);
new MutationObserver(changes => {
    if (!changes.some(({target}) => target.matches(".laid[data-card]"))) return;
    requestAnimationFrame(() => {
        const channel = new MessageChannel();  // Its message arrives once the frame is painted.
        channel.port1.onmessage = () => notes.painted = performance.timeOrigin + performance.now();
        channel.port2.postMessage(0);
    });
}).observe(document, {subtree: true, attributeFilter: ["data-flight", "data-card"]})"""


def invitation(settings: str) -> str:
    return f"#v=2&{settings}&table={os.urandom(16).hex()}"


def sit(browser: Browser, url: str, name: str = "") -> Page:
    page = phone(browser, url, _NOTE_CARDS, ready=".sit")
    page.fill(".sit input", name)
    page.click(".sit [data-continue]")
    page.wait_for_selector(".sit", state="detached")
    return page


def _seat_two(browser: Browser, url: str, way: str) -> list[Page]:
    url += invitation(f"way={way}&seats=human-human&dealer=1")
    pages = [sit(browser, url) for _ in range(2)]
    pages[0].wait_for_selector("[data-play]")
    return pages


def _lay(page: Page) -> None:
    """By finger. In Choice the first tap only previews the card."""
    card = page.locator("[data-play]").last
    for _ in range(2 if card.get_attribute("data-card") else 1):
        page.wait_for_timeout(450)
        card.tap()


def _report_crossing(pages: list[Page], way: str) -> None:
    own, other = [], []
    for number in range(TIMED_CARDS):
        mover, watcher = pages[number % 2], pages[1 - number % 2]
        _lay(mover)
        mover.wait_for_timeout(3000 if number % 5 == 4 else 400)
        tapped = mover.evaluate("() => notes.tapped")
        own.append(mover.evaluate("() => notes.painted") - tapped)
        other.append(watcher.evaluate("() => notes.painted") - tapped)
    assert min(own + other) > 0, "a card was not seen to land"
    near, far = percentile_95(own), percentile_95(other)
    print(
        f"  {way}: a card shows in {near:.0f} ms on its own device and {far:.0f} ms on the other, "
        f"at the 95th percentile; the budget is {1.5 * near + 50:.0f} ms",
        flush=True,
    )


def _report_flood(pages: list[Page], relay: Relay) -> None:
    with closing(Stranger(relay.port)) as stranger:
        pages[1].evaluate(WATCH_FRAMES)
        topic, recorded = max(stranger.heard, key=lambda each: len(each[1]))
        start = perf_counter()
        for number in range(FLOOD):
            stranger.write(topic, recorded if number % 2 else os.urandom(len(recorded)))
        _lay(pages[0])
        pages[1].wait_for_selector("[data-play]", timeout=120_000)
        seconds = perf_counter() - start
        pages[1].wait_for_timeout(5000)
        gap = pages[1].evaluate("() => watched.gap")
    print(
        f"  {FLOOD} junk and replayed messages: longest frame gap {gap:.0f} ms, "
        f"and a card gets through in {seconds:.1f} s"
    )


def _report_longest_message(browser: Browser, url: str, relay: Relay) -> None:
    """Twelve finished deals, between four people with the longest names that there can be."""
    text = invitation("seats=human-human-human-human&deals=12")
    table = read_table(link.read(text))
    match, moves = table.record.replay(), []
    while not match.is_over:
        moves.append(match.deal_to_play.legal_cards()[0])
        match = match.play(moves[-1])
    for seat in table.free_seats:
        table = table.with_seat(seat, holder=f"{seat + 1}" * 12, taken_from="9" * 12, name="🂡" * 20)
    with closing(Stranger(relay.port)) as stranger, browser.new_page() as page:
        page.goto(url + table._replace(moves=tuple(moves)).to_link())
        for button in ("[data-do='live.take_over']", "[data-do=yes]"):
            page.press(button, "Enter")
        page.wait_for_selector("[data-state=match-over]")
        page.wait_for_timeout(1000)
        size = max(len(payload) for _topic, payload in stranger.heard)
    print(f"  the longest match is a message of {size} bytes")


def report(browser: Browser) -> None:
    print("\nTwo phones at a shared table, over loopback")
    with Relay() as relay:
        url = Host(Site(relays=[relay.url]).files).url
        trials: list[tuple[str, Callable[[list[Page]], None]]] = [
            *((way, partial(_report_crossing, way=way)) for way in ("classic", "choice")),
            ("classic", partial(_report_flood, relay=relay)),
        ]
        for way, trial in trials:
            relay.stop()
            relay.start()
            pages = _seat_two(browser, url, way)
            trial(pages)
            for page in pages:
                page.close()
        _report_longest_message(browser, url, relay)
