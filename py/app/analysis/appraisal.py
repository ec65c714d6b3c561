"""What each card in hand is worth, from all that its player may know and no more."""

from collections.abc import Iterable
from typing import NamedTuple

from app.analysis.finishes import Cards, appeal, best_finish
from bots import judge
from bots.solver import Solver
from engine.cards import Card
from engine.rules import CARDS_PER_DEAL
from engine.view import View
from engine.work import Work

_SQUARED_MERIT_PER_POINT = 65 * 10**8
"""With three or four players, a card's cost grows as the square of the merit that it lacks."""

MOST_POINTED_AT = 3


class Advice(NamedTuple):
    card: Card
    """The one of the best cards that is named, since it looks the most natural."""
    best: Cards
    """Every card that is as good."""
    margin: int | None
    """With two players: the points that this one will still take, less the other's."""
    is_exact: bool

    @property
    def few_best(self) -> Cards:
        """Those that are pointed at: the named card, and then the nearest to it in rank."""
        named = self.card
        nearest = sorted(self.best, key=lambda card: (card != named, abs(card.rank - named.rank)))
        return tuple(nearest[:MOST_POINTED_AT])


class Appraisal:
    """Hard's opinion of one decision, in whole points."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._solver = Solver(view) if view.players == 2 else None

    def advice(self) -> Work[Advice]:
        view = self.view
        if self._solver:
            margin, best = yield from self._solver.best_cards()
            card, *_ = yield from by_appeal(view, best)
            return Advice(card, tuple(best), margin, self._solver.is_exact)
        losses = self._judged_losses()
        best = [card for card in view.hand if not losses[card]]
        favourites = best if self._is_last_card else judge.best_cards(view)
        card, *_ = yield from by_appeal(view, favourites)
        return Advice(card, tuple(best), None, self._is_last_card)

    def loss(self, advice: Advice, card: Card) -> Work[int]:
        """How much smaller the player's margin is after this card than after the best."""
        if card in advice.best:
            return 0
        if self._solver and advice.margin is not None:
            return advice.margin - (yield from self._solver.margin_after(card))
        return self._judged_losses()[card]

    @property
    def _is_last_card(self) -> bool:
        return self.view.cards_laid == CARDS_PER_DEAL - 1

    def _judged_losses(self) -> dict[Card, int]:
        if self._is_last_card:
            points = {card: best_finish(self.view, card).points for card in self.view.hand}
            return {card: max(points.values()) - points[card] for card in points}
        merits = judge.merits(self.view)
        return {card: cost_of(max(merits.values()) - merits[card]) for card in merits}


def cost_of(merit_lacked: int) -> int:
    return round(merit_lacked**2 / _SQUARED_MERIT_PER_POINT)


def by_appeal(view: View, cards: Iterable[Card]) -> Work[list[Card]]:
    """The most tempting first."""
    appeals = {}
    for card in cards:
        yield
        appeals[card] = appeal(view, card)
    return sorted(appeals, key=appeals.__getitem__, reverse=True)
