"""People on the set-up form, in a list, and one by one."""

from typing import NamedTuple

from app.felt.cards import SmallCard
from app.ui.actions import Action
from app.ui.scenes import Button, Option


class Regular(NamedTuple):
    key: str
    """The name."""
    avatar: str
    is_seated: bool


class Regulars(NamedTuple):
    people: tuple[Regular, ...]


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


class PeopleList(NamedTuple):
    note: str
    rows: tuple[PersonRow, ...]


class Rivalry(NamedTuple):
    avatar: str
    name: str
    detail: str
    score: str


class Collected(NamedTuple):
    name: str
    times: int


class OtherName(NamedTuple):
    value: str
    name: str


class PersonPage(NamedTuple):
    avatar: str
    games: int
    wins: int
    draws: int
    remarks: str
    best_trick: tuple[SmallCard, ...]
    best_name: str
    rivalries: tuple[Rivalry, ...]
    collection: tuple[Collected, ...]
    other_names: tuple[OtherName, ...]
    can_merge: bool
    buttons: tuple[Button, ...] = ()


class SeatChoice(NamedTuple):
    heading: str
    people: tuple[Option, ...]


class WhoPlayed(NamedTuple):
    seats: tuple[SeatChoice, ...]
