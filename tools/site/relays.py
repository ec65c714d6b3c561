"""The relays that a build may contact. RELAYS lists them; set but empty, it leaves links only."""

import os
import re
import sys

DEFAULT_RELAYS = ("wss://test.mosquitto.org:8081/mqtt", "wss://broker.emqx.io:8084/mqtt")

_ADDRESS = re.compile(r"wss?://[a-z0-9.-]+(:\d{1,5})?(/[\w./~-]*)?", re.ASCII | re.IGNORECASE)
"""No more than a Content-Security-Policy can name."""


def chosen_relays() -> tuple[str, ...]:
    if "RELAYS" not in os.environ:
        return DEFAULT_RELAYS
    relays = tuple(dict.fromkeys(os.environ["RELAYS"].replace(",", " ").split()))
    for relay in relays:
        if not _ADDRESS.fullmatch(relay):
            sys.exit(f"RELAYS must list addresses like wss://example.org:8084/mqtt, not {relay}")
    return relays
