"""The few ideas behind good play. Each has a hint, a lesson, and a habit that goes against it."""

from collections.abc import Iterator
from enum import StrEnum, auto

from app.analysis.finishes import best_finish, builds_later, is_building, of_rank
from engine.cards import Card
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.scoring import Combination
from engine.view import View

RUNS_AND_FLUSHES = {
    Combination.STRAIGHT,
    Combination.FLUSH,
    Combination.STRAIGHT_FLUSH,
    Combination.ROYAL_FLUSH,
}


class Idea(StrEnum):
    BUILD = auto()
    """Lay the card that makes the most with those that can follow it."""
    BORROW = auto()
    """Match a card that another player has laid."""
    UNMATCHED = auto()
    """Spoil with a rank that is hard to match."""
    KEEP_SETS = auto()
    """Break no pair or three to spoil."""
    RUNS = auto()
    """Mind straights and flushes."""
    LOOK_AHEAD = auto()
    """Count the next trick too."""


def matches_another(view: View, card: Card) -> bool:
    """Whether another seat has laid a card of its rank in this trick."""
    first = view.cards_laid - len(view.table)
    return any(
        laid.rank == card.rank and view.seat_laying(first + place) != view.seat
        for place, laid in enumerate(view.table)
    )


def matches(view: View, card: Card) -> int:
    """How many cards of its rank are on the table, or may be in another hand."""
    return len(of_rank((*view.table, *view.unseen), card.rank))


def appeal(view: View, card: Card) -> tuple[int, ...]:
    """How good a card looks to someone who doesn't look beyond this trick."""
    points, held = best_finish(view, card).points, len(of_rank(view.hand, card.rank))
    if is_building(view):
        return points, -held if len(view.table) == TRICK_SIZE - 1 else held
    return -points, -matches(view, card), -held


def missed_idea(view: View, best: Card, worse: Card) -> Idea | None:
    """The plainest idea that the best card follows and the worse one does not."""
    ideas = _builders_ideas if is_building(view) else _spoilers_ideas
    return next(ideas(view, best, worse), None)


def _builders_ideas(view: View, best: Card, worse: Card) -> Iterator[Idea]:
    finish = best_finish(view, best)
    gain = finish.points - best_finish(view, worse).points
    if gain > 0 and finish.combination in RUNS_AND_FLUSHES:
        yield Idea.RUNS
    if gain >= 0 and matches_another(view, best) and not matches_another(view, worse):
        yield Idea.BORROW
    if gain > 0:
        yield Idea.BUILD
    if _saves_for_later(view, best, worse, gain):
        yield Idea.LOOK_AHEAD


def _spoilers_ideas(view: View, best: Card, worse: Card) -> Iterator[Idea]:
    threat = best_finish(view, worse)
    gain = threat.points - best_finish(view, best).points
    if gain > 0 and threat.combination in RUNS_AND_FLUSHES:
        yield Idea.RUNS
    if gain <= 0 and breaks_more(view, best, worse):
        yield Idea.KEEP_SETS
    if gain >= 0 and matches(view, best) < matches(view, worse):
        yield Idea.UNMATCHED
    if _saves_for_later(view, best, worse, gain):
        yield Idea.LOOK_AHEAD


def breaks_more(view: View, best: Card, worse: Card) -> bool:
    """Whether the worse card comes from a longer set, which a later trick could have used."""
    is_longer = len(of_rank(view.hand, worse.rank)) > len(of_rank(view.hand, best.rank))
    return is_longer and builds_later(view)


def _saves_for_later(view: View, best: Card, worse: Card, gain: int) -> bool:
    """The best card does no more for this trick, and leaves something for another."""
    if gain > 0 or len(view.tricks) == TRICKS_PER_DEAL - 1:
        return False
    spends_safe = matches(view, worse) == 0 < matches(view, best)
    is_fifth = len(view.table) == TRICK_SIZE - 1
    return gain < 0 or is_fifth or spends_safe or breaks_more(view, best, worse)
