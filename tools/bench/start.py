"""How soon a link gives a playable card, beside the release and a stock PyScript page."""

import gzip
from functools import partial
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright

from tools.bench.released import COMMIT, in_turns, released_files, released_url
from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.site.runtime import PYODIDE, PYSCRIPT

ROUNDS, ROUNDS_ON_A_LINE = 15, 5
LINE = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": -1}
CHOICE_LINK = "#way=choice&seats=human-medium&dealer=1&seed=start"

_STOCK_PAGE = b"""<!doctype html><script type="module" src="core.js"></script>
<body data-state="loading"><script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello")
document.body.dataset.state = "playing"
</script>"""
_NOTE_TIMES = """new MutationObserver(() => {
    if (document.body.dataset.state === "playing") window.playableAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""
_BYTES_SENT = """() => performance.getEntries()
    .filter(each => each.transferSize && each.startTime < playableAt)
    .reduce((sum, each) => sum + each.transferSize, 0)"""


def time_start(page: Page, url: str) -> float:
    """Seconds from the opening of the link."""
    page.goto("about:blank")
    page.goto(url + CHOICE_LINK)
    return float(page.wait_for_function("() => window.playableAt", polling=250).json_value()) / 1000


def watch_start(page: Page) -> Page:
    page.add_init_script(_NOTE_TIMES)
    return page


def stock_files() -> dict[str, bytes]:
    packages = [*PYODIDE.glob("py*"), *PYSCRIPT.glob("dist/*.js")]
    return {path.name: path.read_bytes() for path in packages} | {"index.html": _STOCK_PAGE}


def time_visits(playwright: Playwright, url: str) -> list[float]:
    """A cold start in a new profile, and then a warm one."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = playwright.chromium.launch_persistent_context(profile, **launch_options())
        page, times = watch_start(browser.new_page()), []
        for _ in range(2):
            page.wait_for_timeout(1500)  # For the browser to settle and fill its caches.
            times.append(time_start(page, url))
        browser.close()
    return times


def time_first_visit(playwright: Playwright, url: str) -> tuple[float, float]:
    """The seconds to the first card on a line of 10 Mbit/s, and the megabytes sent by then."""
    with playwright.chromium.launch(**launch_options()) as browser:
        page = watch_start(browser.new_page())
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", LINE)
        return time_start(page, url), float(page.evaluate(_BYTES_SENT)) / 1e6


def report_first_visit(playwright: Playwright, site: Site) -> None:
    builds = {"game": site.files, COMMIT: released_files()}
    urls = {name: Host(files, gzips=True).url for name, files in builds.items()}
    print(f"\nA first visit at 10 Mbit/s, median of {ROUNDS_ON_A_LINE} interleaved runs")
    for name, runs in in_turns(
        ROUNDS_ON_A_LINE, partial(time_first_visit, playwright), urls
    ).items():
        seconds, size = map(median, zip(*runs, strict=True))
        print(f"  {name}: the first card in {seconds:.2f} s, after {size:.2f} MB", flush=True)


def report(playwright: Playwright, site: Site) -> None:
    report_first_visit(playwright, site)
    urls = {"stock": Host(stock_files()).url, "game": Host(site.files).url, COMMIT: released_url()}
    runs = in_turns(ROUNDS, partial(time_visits, playwright), urls)
    print(f"\nTo a Choice link's first playable card, median of {ROUNDS} interleaved runs")
    for number, visit in enumerate(("cold", "warm")):
        times = {name: sorted(run[number] for run in runs[name]) for name in urls}
        for name, each in times.items():
            print(
                f"  {visit}, {name}: {median(each):.2f} s ({each[0]:.2f} to {each[-1]:.2f}); "
                f"the game takes {median(times['game']) / median(each):.2f} of that"
            )
        pairs = zip(runs["game"], runs[COMMIT], strict=True)
        low, middle, high = quantiles(ours[number] / theirs[number] for ours, theirs in pairs)
        print(
            f"  {visit}, over {COMMIT} by pairs: {middle:.2f} ({low:.2f} to {high:.2f}, quartiles)"
        )
    size = sum(len(gzip.compress(site.files[path], 6)) for path in site.precached)
    print(f"  the whole game, gzipped: {size / 1e6:.2f} MB", flush=True)
