"""What twenty shared tables cost the first screen."""

from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.play import AFTER_NEXT_FRAME, WATCH_FRAMES, phone
from tools.bench.table import invitation
from tools.build import Site
from tools.host import Host
from tools.relay import Relay

TABLES = 20
ROUNDS = 7

_NOTE_TIMES = """window.times = {};
new MutationObserver(() => {
    if (document.body?.dataset.state === "setup") times.screen ??= performance.now();
    if (document.querySelector("[data-table]")) times.tables ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]})"""
_TIME_CLICK = """async button => {
    const start = performance.now();
    button.click();
    await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def _sit_at_tables(page: Page) -> None:
    for _ in range(TABLES):
        link = invitation("way=choice&seats=human-easy&dealer=1") + "&speed=instant"
        page.evaluate("link => { location.hash = link }", link)
        for button in (".sit [data-continue]", "[data-do='live.take_over']", "[data-do=yes]"):
            page.press(button, "Enter")
        for _card in range(10):
            page.locator("[data-play]").first.press("Enter")
    page.go_back()
    page.wait_for_selector("[data-table]")


def _visit(page: Page) -> list[float]:
    """The milliseconds to the screen, then to its tables, and then for a press on the form."""
    page.reload()
    page.wait_for_selector("[data-state=setup]")
    page.evaluate(WATCH_FRAMES)
    page.wait_for_timeout(3000)
    _seconds, gap = page.evaluate(AFTER_NEXT_FRAME)
    page.press("[data-new-game]", "Enter")
    buttons = [page.locator(f"[value={way}]") for way in ("choice", "classic")] * 3
    press = median(button.evaluate(_TIME_CLICK) for button in buttons)
    times = page.evaluate("() => times")
    return [times["screen"], times.get("tables", times["screen"]) - times["screen"], press, gap]


def report(browser: Browser) -> None:
    print(f"\nThe first screen, median of {ROUNDS} interleaved reloads")
    with Relay() as relay:
        url = Host(Site(relays=[relay.url]).files).url
        pages = [phone(browser, url, _NOTE_TIMES, ready="[data-state=setup]") for _ in range(2)]
        _sit_at_tables(pages[1])
        rounds = [[_visit(page) for page in pages] for _ in range(ROUNDS)]
        for tables, visits in zip((0, TABLES), zip(*rounds, strict=True), strict=True):
            screen, rows, press, gap = map(median, zip(*visits, strict=True))
            print(
                f"  {tables} tables: it shows in {screen:.0f} ms, and they {rows:.0f} ms later; "
                f"a press shows in {press:.0f} ms; longest frame gap {gap:.0f} ms"
            )
        for page in pages:
            page.close()
