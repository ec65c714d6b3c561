"""The ladder's tile and its panel, and the card with a bout's outcome."""

from typing import NamedTuple

from app.ui.scenes import Button, Option, Stars


class Step(NamedTuple):
    avatar: str
    is_next: bool
    is_open: bool


class LadderTile(NamedTuple):
    """It is blank until the games have been read."""

    place: str = ""
    steps: tuple[Step, ...] = ()
    next_step: str = ""


class RungButton(NamedTuple):
    key: str
    avatar: str
    name: str
    stars: str
    label: str
    is_chosen: bool
    is_locked: bool


class LadderPage(NamedTuple):
    climbers: tuple[Option, ...]
    avatar: str
    name: str
    place: str
    line: str
    goal: str
    star_margins: str
    advice: str
    next_step: str
    is_locked: bool
    has_open_bout: bool
    rungs: tuple[RungButton, ...]


class BoutCard(NamedTuple):
    stars: Stars
    lead: str
    star_margins: str
    remark: str
    lessons: tuple[Button, ...]
