"""How a two-player deal goes on when both play their best. Either can work it out."""

from app.analysis.appraisal import Appraisal
from engine.cards import Card
from engine.view import Trick, View
from engine.work import Work


def opponents_view(view: View, card: Card) -> View:
    """What the other player sees once this card is laid."""
    table, tricks = view.table_and_tricks_after(card)
    return View(view.players, view.dealer, view.rules, table, tricks, 1 - view.seat, view.unseen)


def best_line(view: View, card: Card, tricks: int) -> Work[tuple[Trick, ...]]:
    """So many tricks, from the one in which this card is laid. The deal's end may come sooner."""
    first, view = len(view.tricks), opponents_view(view, card)
    while len(view.tricks) < first + tricks and not view.is_over:
        view = opponents_view(view, (yield from Appraisal(view).advice()).card)
    return view.tricks[first:]
