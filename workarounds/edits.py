"""The build's edits to Pyodide's and PyScript's own files."""

import json


def with_js_suffix(loader: bytes) -> bytes:
    """Many servers give ".mjs" a type that browsers refuse to run."""
    return loader.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")


def without_entities(name: str, source: bytes) -> bytes:
    """PyScript imports `html` to escape text, and only unescaping needs the table of entities."""
    return b"html5 = {}" if name == "html/entities.py" else source


def without_packages(lock: bytes) -> bytes:
    """The game installs no packages, so it needs no index of them."""
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()
