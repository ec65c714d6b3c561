"""The few ideas behind good play. Each has a hint, a lesson, and a habit that goes against it."""

from enum import StrEnum, auto

from app.analysis.contrasts import Contrast, Plan
from app.analysis.finishes import RUNS_AND_FLUSHES, is_building, of_rank
from engine.cards import Card
from engine.view import View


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


PAYS_WITH = {
    Idea.BUILD: (2, 4),
    Idea.BORROW: (2, 3, 4),
    Idea.UNMATCHED: (2, 3, 4),
    Idea.KEEP_SETS: (2,),
    Idea.RUNS: (3, 4),
    Idea.LOOK_AHEAD: (2,),
}
"""The numbers of players with which each lesson gains points, as docs/bots.md measures it."""


def missed_idea(view: View, best: Card, contrast: Contrast) -> Idea | None:
    """The idea that the deciding trick shows."""
    good, bad = contrast.tricks
    if contrast.deciding:
        breaks_set = len(of_rank(view.hand, contrast.card.rank)) > 1 and not is_building(view)
        is_kept = contrast.plan is Plan.KEEP_TO_BUILD
        return Idea.KEEP_SETS if is_kept and breaks_set else Idea.LOOK_AHEAD
    if contrast.plan is Plan.LEAVE_FEWER:
        return Idea.UNMATCHED
    if (good if is_building(view) else bad).score.combination in RUNS_AND_FLUSHES:
        return Idea.RUNS
    if not is_building(view):
        return Idea.UNMATCHED if contrast.card in bad.score.cards else None
    is_borrowed = _matches_another(view, best) and not _matches_another(view, contrast.card)
    return Idea.BORROW if is_borrowed else Idea.BUILD


def _matches_another(view: View, card: Card) -> bool:
    """Whether another seat has laid a card of its rank in this trick."""
    return not {*of_rank(view.table, card.rank)} <= {*view.laid_by(view.seat)}
