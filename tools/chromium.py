"""How tests and benchmarks start Chromium."""

from shutil import which
from typing import Any

# Chromium draws its address bar's popup in each new profile, which costs a third of a page's start.
# This list takes the place of Playwright's own, so it repeats those that keep the browser quiet.
_UNUSED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PaintHolding", "HttpsUpgrades", "Translate"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "AimEnabled"),
)


def launch_options() -> dict[str, Any]:
    """Use a Chromium on PATH; without one, Playwright uses the one it fetched."""
    found = filter(None, map(which, ("chromium", "chromium-browser", "google-chrome")))
    flags = ["--disable-quic", "--disable-gpu", "--disable-features=" + ",".join(_UNUSED_FEATURES)]
    return {"executable_path": next(found, None), "args": flags}
