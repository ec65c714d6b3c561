"""What the taker can make of a trick with their own cards, as far as one seat can tell."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from bots.points import ONE_SUIT, common_suit, points_by_key, ranks_key
from engine.cards import Card
from engine.rules import TRICK_SIZE
from engine.scoring import Combination
from engine.view import View

Cards = tuple[Card, ...]

RUNS_AND_FLUSHES = {
    Combination.STRAIGHT,
    Combination.FLUSH,
    Combination.STRAIGHT_FLUSH,
    Combination.ROYAL_FLUSH,
}


class Finish(NamedTuple):
    combination: Combination
    cards: Cards
    """The taker's cards that it still needs."""

    @property
    def points(self) -> int:
        return self.combination.value


def is_building(view: View) -> bool:
    return view.taker == view.seat


def of_rank(cards: Iterable[Card], rank: int) -> Cards:
    return tuple([card for card in cards if card.rank == rank])


def finishes(view: View, card: Card) -> list[Finish]:
    """What can follow this card, by the fewest cards first. A spoiler fears every unseen one."""
    table = (*view.table, card)
    own = tuple([held for held in view.hand if held != card])
    pool = own if is_building(view) else view.unseen
    turns = len(range(TRICK_SIZE - 1, len(view.table), -view.players))
    endings: list[Cards] = [()]
    if turns:
        endings += [(one,) for one in pool]
    if turns > 1:  # The trick is still a card short, so only equal ranks can count.
        ranks = {laid.rank for laid in table}
        endings += [
            (one, other)
            for one, other in combinations(pool, 2)
            if one.rank == other.rank or (one.rank in ranks and other.rank in ranks)
        ]
    return [Finish(_combination(view, table + ending), ending) for ending in endings]


def best_finish(view: View, card: Card) -> Finish:
    return max(finishes(view, card), key=lambda finish: finish.points)


def matches(view: View, card: Card) -> int:
    """How many cards of its rank are on the table, or may be in another hand."""
    return len(of_rank((*view.table, *view.unseen), card.rank))


def appeal(view: View, card: Card) -> tuple[int, ...]:
    """How good a card looks to someone who doesn't look beyond this trick."""
    points, held = best_finish(view, card).points, len(of_rank(view.hand, card.rank))
    if is_building(view):
        return points, -held if len(view.table) == TRICK_SIZE - 1 else held
    return -points, -matches(view, card), -held


def _combination(view: View, cards: Cards) -> Combination:
    is_flush = len(cards) == TRICK_SIZE and common_suit(cards) is not None
    return Combination(points_by_key(view.rules)[ranks_key(cards) + ONE_SUIT * is_flush])
