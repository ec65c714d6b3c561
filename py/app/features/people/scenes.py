"""People on the set-up form, in a list, one by one and in pairs."""

from typing import NamedTuple

from app.screens.collection import Specimen
from app.screens.games import GameList
from app.ui.actions import Action
from app.ui.scenes import Button, Option, Progress, Stars


class Regular(NamedTuple):
    key: str
    """The name."""
    avatar: str
    seat: int | None

    @property
    def is_seated(self) -> bool:
        return self.seat is not None


class SeatFace(NamedTuple):
    key: int
    """The seat."""
    avatar: str
    label: str


class PersonRow(NamedTuple):
    action: Action
    value: str
    avatar: str
    name: str
    detail: str
    score: str = ""
    first_avatar: str = ""
    """A pair's row has two faces."""


class TeamRow(NamedTuple):
    avatar: str
    names: str
    detail: str
    best: str
    stars: Stars | None


class AccuracyBar(NamedTuple):
    label: str
    percent: int
    is_known: bool


class AccuracyTrend(NamedTuple):
    summary: str
    bars: tuple[AccuracyBar, ...]


class PeopleList(NamedTuple):
    note: str
    rows: tuple[PersonRow, ...]
    pairs: tuple[PersonRow, ...] = ()
    teams: tuple[TeamRow, ...] = ()


class PairPage(NamedTuple):
    avatar: str
    name: str
    other_avatar: str
    other_name: str
    score: str
    detail: str
    games: GameList | Progress


class OtherName(NamedTuple):
    value: str
    name: str


class PersonPage(NamedTuple):
    avatar: str
    games: int
    wins: int
    draws: int
    remarks: str
    rivalries: tuple[PersonRow, ...]
    other_names: tuple[OtherName, ...]
    collection: tuple[Specimen, ...] = ()
    trend: AccuracyTrend | None = None
    can_merge: bool = False
    buttons: tuple[Button, ...] = ()


class SeatChoice(NamedTuple):
    heading: str
    people: tuple[Option, ...]


class WhoPlayed(NamedTuple):
    seats: tuple[SeatChoice, ...]
