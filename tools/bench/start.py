"""How soon a link gives a playable card, beside a stock PyScript page that writes one line."""

import gzip
from collections import defaultdict
from collections.abc import Mapping
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from tools.build import Site
from tools.chromium import launch_options
from tools.host import Host
from tools.site.runtime import PYODIDE, PYSCRIPT

ROUNDS = 7
CHOICE_LINK = "#way=choice&seats=human-medium&dealer=1&seed=start"

_STOCK_PAGE = b"""<!doctype html><script type="module" src="core.js"></script>
<body data-state="loading"><script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import document
document.body.append("Hello")
document.body.dataset.state = "playing"
</script>"""
_NOTE_TIMES = """addEventListener("py:ready", () => { window.pythonAt = performance.now(); }, true);
new MutationObserver(() => {
    if (document.body.dataset.state === "playing") window.playableAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


class Start(NamedTuple):
    """Seconds from the opening of the link."""

    python: float
    playable: float


def time_start(page: Page, url: str) -> Start:
    page.goto("about:blank")
    page.goto(url + CHOICE_LINK)
    page.wait_for_function("() => window.playableAt", polling=250)
    return Start(*page.evaluate("() => [pythonAt / 1000, playableAt / 1000]"))


def watch_start(page: Page) -> Page:
    page.add_init_script(_NOTE_TIMES)
    return page


def stock_files() -> dict[str, bytes]:
    packages = [*PYODIDE.glob("py*"), *PYSCRIPT.glob("dist/*.js")]
    return {path.name: path.read_bytes() for path in packages} | {"index.html": _STOCK_PAGE}


def interleaved(
    playwright: Playwright, urls: Mapping[str, str], rounds: int = ROUNDS
) -> dict[tuple[str, str], list[Start]]:
    """The cold and the warm starts of each site, by its name and the kind of visit."""
    starts = defaultdict(list)
    for _ in range(rounds):
        for name, url in urls.items():
            with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                browser = playwright.chromium.launch_persistent_context(profile, **launch_options())
                page = watch_start(browser.new_page())
                for visit in ("cold", "warm"):
                    page.wait_for_timeout(1500)  # For the browser to settle and fill its caches.
                    starts[name, visit].append(time_start(page, url))
                browser.close()
    return starts


def report(playwright: Playwright, site: Site) -> None:
    urls = {"stock": Host(stock_files()).url, "game": Host(site.files).url}
    starts = interleaved(playwright, urls)
    print(f"\nTo a Choice link's first playable card, median of {ROUNDS} interleaved runs")
    for visit in ("cold", "warm"):
        ours, theirs = (median(s.playable for s in starts[n, visit]) for n in ("game", "stock"))
        over_python = median(start.playable / start.python for start in starts["game", visit])
        print(
            f"  {visit}: {ours:.2f} s; {over_python:.2f} of py:ready; "
            f"{ours / theirs:.2f} of the stock page's {theirs:.2f} s"
        )
    size = sum(len(gzip.compress(site.files[path], 6)) for path in site.precached)
    print(f"  the whole game, gzipped: {size / 1e6:.2f} MB", flush=True)
