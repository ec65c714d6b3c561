"""The court pictures."""

import json
import subprocess
from functools import cache

from tools.paths import ROOT


@cache
def pictures() -> dict[str, bytes]:
    """An SVG for each court card's code."""
    output = subprocess.check_output(["node", "tools/site/courts.mjs"], cwd=ROOT)
    return {code: svg.encode() for code, svg in json.loads(output).items()}
