"""The whole page."""

from collections.abc import Mapping
from typing import NamedTuple

Scene = tuple[object, ...]
"""Any of the named tuples in this package. A field called `key` ties one to its DOM node."""


class Line(NamedTuple):
    key: str
    text: str


def lines(texts: Mapping[str, str]) -> tuple[Line, ...]:
    return tuple(map(Line._make, texts.items()))


class Page(NamedTuple):
    state: str
    at_setup: bool
    speed: str
    screen: Scene | None
    panel: Scene | None
    panel_title: str
    notice: str
    panel_notice: str
    announcements: tuple[Line, ...]
