"""The daily deal's panel, its calendar, and the card with a day's result."""

from typing import NamedTuple

from app.ui.actions import Action
from app.ui.scenes import Stars


class Figure(NamedTuple):
    name: str
    value: str


class ScoreCard(NamedTuple):
    heading: str
    stars: Stars | None
    figures: tuple[Figure, ...]
    standing: str
    is_assisted: bool
    can_share: bool
    action: Action
    status: str
    text: str
    """The text to select and copy by hand, where the browser can't copy it."""


class CalendarDay(NamedTuple):
    key: str
    number: int
    weekday: int
    """From 1, for Monday."""
    label: str
    total: str
    stars: str
    look: str | None
    """For a day that has been played, one of: starred, played, begun."""
    is_late: bool
    """It has a result that does not count for the streak."""
    is_assisted: bool
    is_chosen: bool
    is_future: bool


class Calendar(NamedTuple):
    month: str
    is_latest: bool
    days: tuple[CalendarDay, ...]


class DailyPage(NamedTuple):
    introduction: str
    result: ScoreCard | None
    next_step: str
    figures: tuple[Figure, ...]
    calendar: Calendar
