"""How long the game takes to be ready, beside a stock PyScript page that writes one line."""

import gzip
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright

from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.site.runtime import PYODIDE, PYSCRIPT

ROUNDS = 7

_STOCK_PAGE = b"""<!doctype html><script type="module" src="core.js"></script>
<body data-state="loading"><script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello")
document.body.dataset.state = "setup"
</script>"""
_NOTE_READY_TIME = """new MutationObserver(() => {
    if (document.body?.dataset.state === "setup") window.readyAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


def ready_time(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    page.wait_for_function("() => window.readyAt", polling=250)
    seconds: float = page.evaluate("() => readyAt / 1000")
    return seconds


def watch_start(page: Page) -> Page:
    page.add_init_script(_NOTE_READY_TIME)
    return page


def report(playwright: Playwright, site: Site) -> None:
    packages = [*PYODIDE.glob("py*"), *PYSCRIPT.glob("dist/*.js")]
    stock = {path.name: path.read_bytes() for path in packages} | {"index.html": _STOCK_PAGE}
    hosts = {"stock": Host(stock), "game": Host(site.files)}
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        for name, host in hosts.items():
            with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                browser = playwright.chromium.launch_persistent_context(profile, **launch_options())
                page = watch_start(browser.new_page())
                for visit in ("cold", "warm"):
                    page.wait_for_timeout(1500)  # For the browser to settle and fill its caches.
                    times[name, visit].append(ready_time(page, host.url))
                browser.close()

    print(f"\nReady to play, median of {ROUNDS} interleaved runs")
    for visit in ("cold", "warm"):
        ours, theirs = median(times["game", visit]), median(times["stock", visit])
        print(f"  {visit}: {ours:.2f} s; stock page {theirs:.2f} s; ratio {ours / theirs:.2f}")
    size = sum(len(gzip.compress(site.files[path], 6)) for path in site.precached)
    print(f"  the whole game, gzipped: {size / 1e6:.2f} MB", flush=True)
