"""The whole page."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

Scene = tuple[object, ...]
"""Any of the named tuples in this package. A field called `key` ties one to its DOM node."""


class Line(NamedTuple):
    key: str
    text: str


def lines(texts: Mapping[str, str]) -> tuple[Line, ...]:
    return tuple(map(Line._make, texts.items()))


def plain_lines(texts: Iterable[str]) -> tuple[Line, ...]:
    return tuple(Line(text, text) for text in texts)


class Problem(NamedTuple):
    text: str


class Page(NamedTuple):
    state: str
    at_setup: bool
    fragment: str
    speed: str
    four_colours: bool
    stays_awake: bool
    shortcuts: Scene | None
    screen: Scene | None
    panel: Scene | None
    panel_title: str
    notice: str
    panel_notice: Problem | None
    announcements: tuple[Line, ...]
