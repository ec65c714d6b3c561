"""A reaction at a seat, and the tray from which one is sent."""

from typing import NamedTuple


class Bubble(NamedTuple):
    key: int
    reaction: str
    picture: str | None
    text: str
    is_late: bool
    """An animal's line waits until the trick has been counted."""


class WatcherSays(NamedTuple):
    """A watcher has no seat, so their reaction lies over the top bar."""

    bubble: Bubble


class ReactionButton(NamedTuple):
    reaction: str
    picture: str | None
    text: str
    label: str


class ReactionTray(NamedTuple):
    faces: tuple[ReactionButton, ...]
    phrases: tuple[ReactionButton, ...]
