"""A puzzle's felt, the list of lessons and themes, and a lesson."""

from typing import NamedTuple

from app.felt.cards import OpenRow, SmallCard
from app.felt.hand import Slot
from app.felt.trick import Middle
from app.ui.scenes import Line


class PuzzleSeat(NamedTuple):
    seat: int
    id: str
    """A taken trick flies to it."""
    avatar: str
    name: str
    points: int
    in_turn: bool


class PuzzleFelt(NamedTuple):
    key: str
    topic: str
    stars: str
    grade: str
    opponent: PuzzleSeat
    their_pile: str
    their_cards: tuple[SmallCard, ...]
    middle: Middle
    player: PuzzleSeat
    slots: tuple[Slot, ...]
    waiting: bool
    note: tuple[Line, ...]
    mood: str
    """One of: goal, wrong, solved."""
    is_open: bool
    is_failed: bool
    is_solved: bool


class TopicRow(NamedTuple):
    topic: str
    name: str
    solved: str


class LessonRow(NamedTuple):
    topic: str
    number: int
    name: str


class PuzzleMenu(NamedTuple):
    solved: int
    total: int
    summary: str
    lessons: tuple[LessonRow, ...]
    themes: tuple[TopicRow, ...]


class LessonPage(NamedTuple):
    topic: str
    text: str
    rows: tuple[OpenRow, ...]
    reasons: tuple[Line, ...]
    next_topic: str
