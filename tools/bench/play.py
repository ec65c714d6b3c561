"""How the page behaves in play: how long hard thinks, and what a long evening leaves behind."""

from itertools import product
from statistics import quantiles

from playwright.sync_api import Browser, Page

from engine.rules import PLAYER_COUNTS

WATCH_FRAMES = """() => {
    const frames = window.watched = {start: performance.now(), last: performance.now(), gap: 0};
    requestAnimationFrame(function note() {
        const now = performance.now();
        Object.assign(frames, {last: now, gap: Math.max(frames.gap, now - frames.last)});
        if (watched === frames) requestAnimationFrame(note);
    });
}"""
AFTER_NEXT_FRAME = """() => new Promise(done => requestAnimationFrame(() => {
    done([(watched.last - watched.start) / 1000, watched.gap]);
    watched = null;
}))"""
_NOTE_MEMORY = """const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const result = await instantiate(...given);
    window.heap = result.instance.exports.memory;
    return result;
}"""
# Times run from one card to the next, so they include the redraw. Frames are timed from the
# opening of the match's table, and from the first card of each later deal, to the deal's end.
_TIME_MOVES = """link => new Promise(done => {
    const moves = [], gaps = [];
    let lastMove = null, lastFrame = null;
    const frame = () => {
        const now = performance.now();
        if (lastFrame) gaps.push(now - lastFrame);
        lastFrame = lastMove && now;
        requestAnimationFrame(frame);
    };
    frame();
    new MutationObserver(() => {
        if (lastMove) moves.push(performance.now() - lastMove);
        lastMove = performance.now();
        if (document.body.dataset.state === "playing") return;
        lastMove = lastFrame = null;
        if (document.body.dataset.state === "match-over") done([moves, gaps]);
        else setTimeout(() => document.querySelector("#screen [data-continue]").click(), 300);
    }).observe(document.querySelector("[role=log]"), {childList: true});
    location.hash = link;
})"""


def phone(browser: Browser, url: str, script: str, ready: str = "[data-play]") -> Page:
    page = browser.new_page(
        viewport={"width": 360, "height": 640}, has_touch=True, service_workers="block"
    )
    page.add_init_script(script)
    page.goto(url)
    page.wait_for_selector(ready)
    return page


def percentile_95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


def report_growth(browser: Browser, url: str) -> None:
    print("\nAfter many deals of Choice against medium")
    page = phone(browser, f"{url}#way=choice&deals=2&speed=instant", _NOTE_MEMORY)
    session = page.context.new_cdp_session(page)
    for deals in range(1, 101):
        page.evaluate(
            """async () => {
                document.querySelector("#screen [data-continue]")?.click();
                while (document.body.dataset.state === "playing") {
                    document.querySelector("[data-play]")?.click();
                    await scheduler.postTask(() => {}, {priority: "background"});
                }
            }"""
        )
        if deals in (10, 100):
            page.wait_for_timeout(500)
            for _ in range(3):
                session.send("HeapProfiler.collectGarbage")
            dom = session.send("Memory.getDOMCounters")
            heap = page.evaluate("() => heap.buffer.byteLength / 1e6")
            counts = f"{dom['nodes']} nodes, {dom['jsEventListeners']} listeners"
            print(f"  {deals} deals: {counts}, wasm heap {heap:.1f} MB", flush=True)
    page.close()


def report_thinking(browser: Browser, url: str) -> None:
    print("\nHard in the browser, over 4 deals")
    for way, players in product(("choice", "team"), PLAYER_COUNTS):
        page = phone(browser, f"{url}#seats=human-human&speed=instant", "")
        link = f"#way={way}&seats={'-'.join(['hard'] * players)}&seed=think"
        moves, gaps = list[float](), list[float]()
        for game in [f"{link}&deals=4"] if way == "choice" else [f"{link}{n}" for n in range(4)]:
            page.wait_for_timeout(1000)
            new_moves, new_gaps = page.evaluate(_TIME_MOVES, game)
            moves, gaps = moves + new_moves, gaps + new_gaps
        print(
            f"  {way}, {players} players: a move takes {percentile_95(moves):.0f} ms at the 95th "
            f"percentile and {max(moves):.0f} ms at most; longest frame gap {max(gaps):.0f} ms",
            flush=True,
        )
        page.close()
