"""How tests and benchmarks start Chromium."""

from shutil import which
from typing import Any


def launch_options() -> dict[str, Any]:
    """Use a Chromium on PATH; without one, Playwright uses the one it fetched."""
    found = filter(None, map(which, ("chromium", "chromium-browser", "google-chrome")))
    flags = ["--disable-quic", "--disable-gpu", "--log-level=3"]  # Level 3 logs only what is fatal.
    return {"executable_path": next(found, None), "args": flags}
