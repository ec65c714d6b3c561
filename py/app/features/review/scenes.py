"""The review's two pages: what it found, and one decision."""

from typing import NamedTuple

from app.felt.cards import OpenCard, OpenRow, Tile
from app.ui.scenes import Button, Option


class Marker(NamedTuple):
    x: float
    y: float


class Chart(NamedTuple):
    """Coordinates are percentages of the chart's width and height."""

    label: str
    top: str
    bottom: str
    zero: float
    estimated: str
    exact: str
    markers: tuple[Marker, ...]


class Habit(NamedTuple):
    heading: str
    name: str
    detail: str
    buttons: tuple[Button, ...]


class Mistake(NamedTuple):
    number: int
    heading: str
    text: str


class DecisionButton(NamedTuple):
    number: int
    label: str
    face: Tile
    loss: str
    look: str
    """One of: best, worse, and for another seat's card, dim."""


class DecisionRow(NamedTuple):
    trick: int
    cards: tuple[DecisionButton, ...]
    taker: str
    points: str


class Findings(NamedTuple):
    seats: tuple[Option, ...]
    accuracy: str
    summary: str
    is_estimate: bool
    is_duel: bool
    caption: str
    chart: Chart
    habit: Habit | None
    mistakes: tuple[Mistake, ...]
    is_flawless: bool
    tricks: tuple[DecisionRow, ...]


class LineTrick(NamedTuple):
    cards: tuple[OpenCard, ...]
    result: str
    decides: bool


class PlayLine(NamedTuple):
    look: str
    heading: str
    tricks: tuple[LineTrick, ...]
    outcome: str


class DecisionPage(NamedTuple):
    verdict: str
    reason: str
    rows: tuple[OpenRow, ...]
    lines: tuple[PlayLine, ...]
    shown: int
    length: int
    has_steps: bool
    is_at_end: bool
    footnote: str
    habit: Habit | None
    next_mistake: str
