"""The icons, from Lucide. The page gets those that it or the Python names as "#icon-NAME"."""

import json
import re
import sys
from functools import cache

from tools.paths import PACKAGES, SOURCE

PLACE = '<svg class="symbols" aria-hidden="true">'
_OWN_STYLE = re.compile(r' (?:fill="none"|stroke[a-z-]*="[^"]*")')


@cache
def _lucide() -> dict[str, dict[str, str]]:
    return dict(json.loads((PACKAGES / "@iconify-json/lucide/icons.json").read_bytes())["icons"])


def with_icons(html: str) -> str:
    """The page's styles decide how their lines are drawn."""
    texts = [html, *(path.read_text() for path in SOURCE.glob("app/**/*.py"))]
    names = sorted({name for text in texts for name in re.findall(r"#icon-([a-z0-9-]+)", text)})
    if unknown := [name for name in names if name not in _lucide()]:
        sys.exit(f"Wrong name: Lucide has no icon called {unknown[0]}")
    symbol = '<symbol id="icon-{}" viewBox="0 0 24 24">{}</symbol>'
    symbols = (symbol.format(name, _OWN_STYLE.sub("", _lucide()[name]["body"])) for name in names)
    return html.replace(PLACE, PLACE + "".join(symbols))
