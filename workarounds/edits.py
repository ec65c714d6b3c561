"""The build's edits to Pyodide's and PyScript's own files."""

import json


def with_js_suffix(loader: bytes) -> bytes:
    """Many servers give ".mjs" a type that browsers refuse to run."""
    return _replaced(loader, b"pyodide.asm.mjs", b"pyodide.asm.js")


def without_packages(lock: bytes) -> bytes:
    """The game installs no packages, so it needs no index of them."""
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()


def without_page_observer(core: bytes) -> bytes:
    """PyScript searches every change to the page for new scripts, and the game adds none."""
    return _replaced(core, b"{childList:!0,subtree:!0,attributes:!0}", b"{childList:!0}")


def _replaced(content: bytes, old: bytes, new: bytes) -> bytes:
    if old not in content:
        raise ValueError(f"this version of the runtime has no {old!r} to edit")
    return content.replace(old, new)
