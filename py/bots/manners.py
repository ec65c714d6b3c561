"""The simple ways of choosing a card, of which the animals' styles are made."""

from collections.abc import Callable
from random import Random

from bots import easy, hard, medium
from engine.animals import Manner
from engine.cards import Card
from engine.scoring import score
from engine.view import View
from engine.work import Work

Chooser = Callable[[View, Random], Card]


def _preferring(merit: Callable[[View, Card], tuple[int, ...]]) -> Chooser:
    return lambda view, rng: medium.any_best({card: merit(view, card) for card in view.hand}, rng)


def _points(view: View, card: Card) -> int:
    return score((*view.table, card), view.rules).points


def _breaking_threes(view: View, card: Card) -> tuple[int, ...]:
    held, unseen = (sum(c.rank == card.rank for c in cards) for cards in (view.hand, view.unseen))
    return -_points(view, card), held >= 3, -unseen


_CHOOSERS: dict[Manner, Chooser] = {
    "any card": _preferring(lambda _view, _card: ()),
    "most points": _preferring(lambda view, card: (_points(view, card),)),
    "fewest points": _preferring(lambda view, card: (-_points(view, card),)),
    "lowest card": _preferring(lambda view, card: (-_points(view, card), -card.rank)),
    "breaking threes": _preferring(_breaking_threes),
    "easy": easy.choose,
    "medium": medium.choose,
}


def choose(view: View, manner: Manner, rng: Random) -> Work[Card]:
    """Only hard thinks for so long that it must be able to pause."""
    if manner == "hard":
        return (yield from hard.choose(view, rng))
    return _CHOOSERS[manner](view, rng)
