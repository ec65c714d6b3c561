"""The ladder's twelve opponents. Each builds in one manner, and spoils in another or the same."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from bots import easy, hard, medium
from engine.cards import Card
from engine.scoring import score
from engine.view import View
from engine.work import Work

Manner = Callable[[View, Random], Card]


def _preferring(merit: Callable[[View, Card], tuple[int, ...]]) -> Manner:
    return lambda view, rng: medium.any_best({card: merit(view, card) for card in view.hand}, rng)


def _points(view: View, card: Card) -> int:
    return score((*view.table, card), view.rules).points


def _breaking_threes(view: View, card: Card) -> tuple[int, ...]:
    held, unseen = (sum(c.rank == card.rank for c in cards) for cards in (view.hand, view.unseen))
    return -_points(view, card), held >= 3, -unseen


_any_card = _preferring(lambda _view, _card: ())
_most_points = _preferring(lambda view, card: (_points(view, card),))
_fewest_points = _preferring(lambda view, card: (-_points(view, card),))
_lowest_card = _preferring(lambda view, card: (-_points(view, card), -card.rank))


class Animal(NamedTuple):
    builds: Manner = medium.choose
    spoils: Manner = medium.choose
    plays_as_hard: Callable[[View], bool] = lambda _view: False
    """On the turns for which this is true, it drops its manners."""


ANIMALS = {
    "mouse": Animal(builds=_any_card, spoils=_most_points),
    "chick": Animal(builds=_most_points, spoils=_any_card),
    "bunny": Animal(builds=easy.choose, spoils=easy.choose),
    "puppy": Animal(builds=_most_points, spoils=_fewest_points),
    "badger": Animal(spoils=_fewest_points),
    "fox": Animal(spoils=_preferring(_breaking_threes)),
    "raccoon": Animal(spoils=_lowest_card),
    "wolf": Animal(),
    "eagle": Animal(plays_as_hard=lambda view: len(view.tricks) >= 7),
    "dragon": Animal(plays_as_hard=lambda view: len(view.tricks) >= 3),
    "tiger": Animal(plays_as_hard=lambda view: view.taker != view.seat),
    "lion": Animal(plays_as_hard=lambda _view: True),
}
LADDER = tuple(ANIMALS)
"""The animals' ids, weakest first."""


def choose(animal: Animal, view: View, rng: Random) -> Work[Card]:
    if animal.plays_as_hard(view):
        return (yield from hard.choose(view, rng))
    return (animal.builds if view.taker == view.seat else animal.spoils)(view, rng)
