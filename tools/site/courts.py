"""The court pictures."""

import json
import subprocess
from collections.abc import Iterable
from functools import cache

from tools.paths import ROOT


@cache
def pictures() -> dict[str, bytes]:
    """An SVG for each court card's code."""
    output = subprocess.check_output(["node", "tools/site/courts.mjs"], cwd=ROOT)
    return {code: svg.encode() for code, svg in json.loads(output).items()}


def preloading(urls: Iterable[str]) -> str:
    """Fetches all twelve once the game has started, so that none slows the start or comes late."""
    images = ",".join(f'url("{url}")' for url in urls)
    return f"[data-started] .symbols{{background-image:{images}}}"
