"""How a two-player deal goes on after each of two cards, for as long as that makes a difference."""

from app.analysis.appraisal import Advice
from app.analysis.finishes import Cards
from bots import medium
from bots.solver import Solver
from engine.cards import Card
from engine.rules import TRICKS_PER_DEAL
from engine.view import Trick, View
from engine.work import Work

Line = tuple[Trick, ...]
"""The tricks that follow a card, from the one in which it is laid."""


def two_lines(view: View, advice: Advice, other: Card, loss: int) -> Work[tuple[Line, Line]]:
    """The lines after the advised card and after a worse one, until they have shown the loss.

    The better line copies the worse wherever that costs nothing, so that the two differ little.
    """
    assert advice.margin is not None
    better = _BestPlay(view, advice.card, advice.margin, advice.is_exact)
    worse = _BestPlay(view, other, advice.margin - loss, advice.is_exact)
    first = len(view.tricks)
    for number in range(first, TRICKS_PER_DEAL):
        yield from worse.finish_trick(number)
        laid = worse.view.tricks[number].cards
        yield from better.finish_trick(
            number, tuple(other if c == advice.card else c for c in laid)
        )
        if better.margin == worse.margin:
            break
    return better.view.tricks[first:], worse.view.tricks[first:]


def opponents_view(view: View, card: Card) -> View:
    """What the other player sees once this card is laid."""
    table, tricks = view.table_and_tricks_after(card)
    return View(view.players, view.dealer, view.rules, table, tricks, 1 - view.seat, view.unseen)


class _BestPlay:
    """Both players lay best cards. A line that begins with an estimate goes on by estimates."""

    view: View
    margin: int
    """For the seat in turn. Since it is known, the search only has to find a card that keeps it."""

    def __init__(self, view: View, card: Card, margin: int, is_exact: bool) -> None:
        self._is_exact = is_exact
        self._lay(view, card, margin)

    def finish_trick(self, number: int, model: Cards = ()) -> Work[None]:
        while len(self.view.tricks) <= number:
            wanted = model[len(self.view.table)] if model else None
            yield from self._lay_first_best(_in_order_of_choice(self.view, wanted))

    def _lay_first_best(self, cards: list[Card]) -> Work[None]:
        margin, solver = self.margin, Solver(self.view, only_estimates=not self._is_exact)
        for card in cards:
            if (yield from solver.margin_after(card, margin - 1, margin)) >= margin:
                return self._lay(self.view, card, margin)
        # The estimate did not foresee a straight or a flush in this trick.
        margin, best = yield from solver.best_cards()
        return self._lay(self.view, min(best, key=cards.index), margin)

    def _lay(self, view: View, card: Card, margin: int) -> None:
        self.view = after = opponents_view(view, card)
        self.margin = (0 if after.table else after.tricks[-1].score.points) - margin


def _in_order_of_choice(view: View, wanted: Card | None) -> list[Card]:
    """The wanted card, then others of its rank, then the rest as medium likes them."""
    merits, rank = medium.merits(view), wanted and wanted.rank
    return sorted(merits, key=lambda c: (c == wanted, c.rank == rank, merits[c]), reverse=True)
