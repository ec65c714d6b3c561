"""A puzzle's felt, and the list of lessons and themes."""

from typing import NamedTuple

from app.felt.cards import SmallCard
from app.felt.hand import Slot
from app.felt.trick import Middle
from app.ui.scenes import Button, Line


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
    """A puzzle's grade, or how far a lesson has got."""
    grade: str
    is_lesson: bool
    opponent: PuzzleSeat
    their_pile: str
    their_cards: tuple[SmallCard, ...]
    middle: Middle
    player: PuzzleSeat
    slots: tuple[Slot, ...]
    waiting: bool
    note: tuple[Line, ...]
    mood: str
    """One of: goal, answer, wrong, solved."""
    is_open: bool
    is_failed: bool
    is_solved: bool
    next_step: str
    other_step: Button
    """It is offered beside the next step, once the puzzle is solved."""


class TopicRow(NamedTuple):
    topic: str
    name: str
    solved: str


class LessonRow(NamedTuple):
    topic: str
    number: int
    name: str
    is_done: bool


class PuzzleMenu(NamedTuple):
    solved: int
    total: int
    summary: str
    lessons: tuple[LessonRow, ...]
    themes: tuple[TopicRow, ...]
