"""How tests and benchmarks start Chromium."""

from shutil import which
from typing import Any


def launch_options() -> dict[str, Any]:
    """Use a Chromium on PATH; without one, Playwright uses the one it fetched."""
    found = filter(None, map(which, ("chromium", "chromium-browser", "google-chrome")))
    return {"executable_path": next(found, None), "args": ["--disable-quic", "--disable-gpu"]}
