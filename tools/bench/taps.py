"""How soon the page answers a finger, beside the release."""

from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tools.bench.play import phone
from tools.bench.released import COMMIT, in_turns, released_url

TAPPED_CARDS = 15
ROUNDS = 9
SLOWDOWN = 4

_NOTE_TAPS = """window.delays = {shown: [], done: []};
const notePaint = (list, since) => requestAnimationFrame(() => {
    const channel = new MessageChannel();  // Its message arrives once the frame has been painted.
    channel.port1.onmessage = () => list.push(performance.now() - since);
    channel.port2.postMessage(0);
});
addEventListener("pointerdown", ({timeStamp}) => notePaint(delays.shown, timeStamp), true);
const changes = {subtree: true, childList: true, attributeFilter: ["data-card"]};
addEventListener("pointerup", ({timeStamp}) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        notePaint(delays.done, timeStamp);
    }).observe(document.querySelector(".middle"), changes);
}, true)"""


class Delays(NamedTuple):
    """The median of the milliseconds to a painted frame."""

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


def time_taps(browser: Browser, url: str, way: str, slowdown: int) -> Delays:
    with phone(browser, f"{url}#way={way}&seats=human-human&seed=taps", _NOTE_TAPS) as page:
        page.wait_for_timeout(1500)  # The cards are being dealt.
        tap = _tapper(page, slowdown)
        for card in range(1, TAPPED_CARDS + 1):
            for _ in range(2 if way == "choice" else 1):
                tap("[data-play]")
            # The guard drops a tap on a hand that has only just appeared. Such a tap has no result
            # to time, and would put the rest of the run out of step.
            page.wait_for_timeout(300)
            if card % 5 == 0:
                tap(".trick")
        return Delays(*map(median, page.evaluate("() => [delays.shown, delays.done]")))


def report(browser: Browser, url: str) -> None:
    print("\nFrom a tap to a painted frame, median, two people on one phone")
    for way in ("classic", "choice"):
        _print(f"{way}, at full speed", time_taps(browser, url, way, 1))
        _compare(browser, url, way)


def _compare(browser: Browser, url: str, way: str) -> None:
    urls = {"the game": url, COMMIT: released_url()}
    runs = in_turns(ROUNDS, lambda each: time_taps(browser, each, way, SLOWDOWN), urls)
    for name in urls:
        delays = Delays(*map(median, zip(*runs[name], strict=True)))
        _print(f"{way}, CPU slowed {SLOWDOWN}×, {name}", delays)
    ratios = sorted(
        ours.result / theirs.result for ours, theirs in zip(*runs.values(), strict=True)
    )
    print(
        f"  the game's result takes {median(ratios):.2f} of {COMMIT}'s "
        f"(median of {ROUNDS} interleaved runs, {ratios[0]:.2f} to {ratios[-1]:.2f})",
        flush=True,
    )


def _print(case: str, delays: Delays) -> None:
    press, result = delays
    print(f"  {case}: the press shows in {press:.0f} ms, and the result in {result:.0f} ms")
