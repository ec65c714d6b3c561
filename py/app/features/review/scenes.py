"""The review's two pages: what it found, and one decision."""

from typing import NamedTuple

from app.felt.cards import SmallCard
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


class Findings(NamedTuple):
    accuracy: str
    summary: str
    is_duel: bool
    caption: str
    chart: Chart
    habit: Habit | None
    mistakes: tuple[Mistake, ...]
    is_flawless: bool
    heading: str = ""
    """Which game and which deal this is."""
    games: tuple[Option, ...] = ()
    deals: tuple[Option, ...] = ()
    seats: tuple[Option, ...] = ()


class LineTrick(NamedTuple):
    cards: tuple[SmallCard, ...]
    result: str
    decides: bool


class PlayLine(NamedTuple):
    look: str
    heading: str
    tricks: tuple[LineTrick, ...]
    outcome: str


class DecisionPage(NamedTuple):
    key: int
    verdict: str
    reason: str
    lines: tuple[PlayLine, ...]
    can_unfold: bool
    """Whether the lines have more tricks than the deciding one that they show."""
    footnote: str
    habit: Habit | None
    next_mistake: str
