"""How soon the page answers a finger, beside a page that does nothing."""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tools.bench.play import percentile_95, phone

TAPPED_CARDS = 40
ROUNDS = 5
SLOWDOWN = 4

_NOTE_TAPS = """window.delays = {shown: [], done: []};
const notePaint = (list, since) => requestAnimationFrame(() => {
    const channel = new MessageChannel();  // Its message arrives once the frame has been painted.
    channel.port1.onmessage = () => list.push(performance.now() - since);
    channel.port2.postMessage(0);
});
addEventListener("pointerdown", ({timeStamp}) => notePaint(delays.shown, timeStamp), true);
addEventListener("click", ({timeStamp}) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        notePaint(delays.done, timeStamp);
    }).observe(document.querySelector(".middle"), {subtree: true, childList: true});
}, true)"""


class Delays(NamedTuple):
    """Milliseconds to a painted frame, at the 95th percentile."""

    press: float
    """From the finger's landing."""
    result: float
    """From its lifting, to the frame that shows the changed table."""


def _tapper(page: Page, slowdown: int) -> Callable[[str], None]:
    """Slow the page's CPU down, and give a finger that stays on the glass as a real one does."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def tap(selector: str) -> None:
        box = page.locator(selector).last.bounding_box()
        assert box
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(60)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(450)  # A brisk player, who lets each card land.

    return tap


def time_empty_page(browser: Browser) -> float:
    """A page that does nothing shows how much of a delay is the machine's own."""
    with browser.new_page(has_touch=True) as page:
        page.set_content(f'<button class="middle">Tap</button><script>{_NOTE_TAPS}</script>')
        tap = _tapper(page, SLOWDOWN)
        for _ in range(TAPPED_CARDS):
            tap("button")
        return percentile_95(page.evaluate("() => delays.shown"))


def time_taps(browser: Browser, url: str, way: str, slowdown: int) -> Delays:
    with phone(browser, f"{url}#way={way}&seats=human-human&seed=taps", _NOTE_TAPS) as page:
        tap = _tapper(page, slowdown)
        for card in range(1, TAPPED_CARDS + 1):
            for _ in range(2 if way == "choice" else 1):
                tap("[data-play]")
            if card % 5 == 0:
                tap(".caption")
        return Delays(*map(percentile_95, page.evaluate("() => [delays.shown, delays.done]")))


def report(browser: Browser, url: str) -> None:
    print("\nFrom a tap to a painted frame, 95th percentile, two people on one phone")
    for way, slowdown in (("classic", 1), ("choice", 1), ("classic", SLOWDOWN)):
        _print(way, slowdown, time_taps(browser, url, way, slowdown))

    rounds = [
        (time_empty_page(browser), *time_taps(browser, url, "choice", SLOWDOWN))
        for _ in range(ROUNDS)
    ]
    empty, press, result = map(median, zip(*rounds, strict=True))
    ratios = sorted(result / empty for empty, _press, result in rounds)
    _print("choice", SLOWDOWN, Delays(press, result))
    print(
        f"  that is {median(ratios):.1f} times an empty page's {empty:.0f} ms "
        f"(median of {ROUNDS} interleaved runs, {ratios[0]:.1f} to {ratios[-1]:.1f})",
        flush=True,
    )


def _print(way: str, slowdown: int, delays: Delays) -> None:
    print(
        f"  {way}, CPU slowed {slowdown}×: the press shows in {delays.press:.0f} ms, "
        f"the result {delays.result:.0f} ms after it ends",
        flush=True,
    )
