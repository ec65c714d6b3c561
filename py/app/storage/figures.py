"""Figures that take seconds to work out, kept so that they are worked out once. It is a cache."""

import json
from contextlib import suppress

from app.device import StorageError, Store

KEY = "figures"
VERSION = 1
"""Raise it when hard's play or the accuracy's formula changes: the figures are then redone."""
MOST = 1000


def stored_figures(store: Store) -> dict[str, int]:
    with suppress(ValueError, RecursionError):
        match json.loads(store.get(KEY) or "null"):
            case {"version": version, "figures": dict(figures)} if version == VERSION:
                return {name: figure for name, figure in figures.items() if type(figure) is int}
    return {}


def keep_figure(store: Store, name: str, figure: int) -> None:
    """The oldest make way."""
    figures = list((stored_figures(store) | {name: figure}).items())[-MOST:]
    with suppress(StorageError):
        store.set(KEY, json.dumps({"version": VERSION, "figures": dict(figures)}))
