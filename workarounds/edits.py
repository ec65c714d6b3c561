"""The build's edits to Pyodide's and PyScript's own files."""

import json


def with_js_suffix(loader: bytes) -> bytes:
    """Many servers give ".mjs" a type that browsers refuse to run."""
    return loader.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")


def without_packages(lock: bytes) -> bytes:
    """The game installs no packages, so it needs no index of them."""
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()
