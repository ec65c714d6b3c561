"""A cache of deals' accuracies, which take seconds to work out."""

import json
from contextlib import suppress
from typing import Annotated, NamedTuple

from app.decoder import DecodeError, decode, one_of, parse
from app.storage.texts import Storage

KEY = "figures"
VERSION = 2
"""Raise it when hard's play or the accuracy's formula changes: the figures are then redone."""
MOST = 1000


class Figures(NamedTuple):
    version: Annotated[int, one_of([VERSION])]
    figures: dict[str, int]


def stored_figures(storage: Storage) -> dict[str, int]:
    with suppress(DecodeError):
        return decode(Figures, parse(storage.read(KEY))).figures
    return {}


def keep_figure(storage: Storage, name: str, figure: int) -> None:
    """The oldest figures make way for new ones."""
    figures = list((stored_figures(storage) | {name: figure}).items())[-MOST:]
    storage.write(KEY, json.dumps(Figures(VERSION, dict(figures))._asdict()))
