"""A cache of figures that take seconds to work out."""

import json
from contextlib import suppress
from typing import Annotated, NamedTuple

from app.decoder import DecodeError, decode, one_of, parse
from app.device import StorageError, Store

KEY = "figures"
VERSION = 2
"""Raise it when hard's play or the accuracy's formula changes: the figures are then redone."""
MOST = 1000


class Figures(NamedTuple):
    version: Annotated[int, one_of([VERSION])]
    figures: dict[str, int]


def stored_figures(store: Store) -> dict[str, int]:
    with suppress(DecodeError):
        return decode(Figures, parse(store.get(KEY) or "null")).figures
    return {}


def keep_figure(store: Store, name: str, figure: int) -> None:
    """The oldest figures make way for new ones."""
    figures = list((stored_figures(store) | {name: figure}).items())[-MOST:]
    with suppress(StorageError):
        store.set(KEY, json.dumps(Figures(VERSION, dict(figures))._asdict()))
