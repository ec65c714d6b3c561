"""The menu, and the question that guards a step which is hard to take back."""

from typing import NamedTuple


class Option(NamedTuple):
    action: str
    value: str
    label: str
    chosen: bool


class Switch(NamedTuple):
    action: str
    value: str
    label: str
    is_on: bool


class MenuScene(NamedTuple):
    in_game: bool
    has_update: bool
    is_offline_ready: bool
    speeds: tuple[Option, ...]
    switches: tuple[Switch, ...]


class Question(NamedTuple):
    text: str
    yes: str
    no: str


class LinkForm(NamedTuple):
    label: str


class Progress(NamedTuple):
    label: str
    done: int | None = None
    total: int | None = None


class Transfer(NamedTuple):
    report: str
