"""Why a card is a good one, in words that are true of what its player can see."""

from app.text import cards as words
from app.text.language import _
from bots.traits import Situation
from engine import Card, score
from engine.rules import TRICK_SIZE
from engine.view import View

_THREAT_FROM = 2
"""How many cards must lie on the table before a flush or a straight is worth mentioning."""


def reason(view: View, card: Card) -> str:
    now = score(view.table, view.rules).points
    gains = {held: score((*view.table, held), view.rules).points - now for held in view.hand}
    explain = _as_builder if view.taker == view.seat else _as_spoiler
    return explain(Situation(view), card, gains)


def _as_builder(situation: Situation, card: Card, gains: dict[Card, int]) -> str:
    view = situation.view
    made = words.combination_phrase(score((*view.table, card), view.rules).combination)
    if situation.place == TRICK_SIZE - 1:
        if gains[card] < max(gains.values()):
            return _("It takes less now, but leaves a better hand for the later tricks.")
        if gains[card]:
            return _("It makes {combination}, and no card in hand makes more.").format(
                combination=made
            )
        return _("No card improves this trick, and this one is the easiest to spare.")
    if gains[card]:
        return _("It makes {combination} with another card still to lay.").format(combination=made)
    if situation.held_ranks[card.rank] > 1:
        return _("There are more {ranks} in hand, so this card can be matched later.").format(
            ranks=words.more_of_rank(card.rank)
        )
    return _("It scores nothing yet, but it is the best move.")


def _as_spoiler(situation: Situation, card: Card, gains: dict[Card, int]) -> str:
    if gains[card]:
        if min(gains.values()):
            return _("Every card in hand adds points here, and this one does the least harm.")
        return _("It gives points away now, but leaves a better hand for the later tricks.")
    if not situation.unseen_ranks[card.rank]:
        return _("They hold no more {ranks}, so they can’t pair this one.").format(
            ranks=words.more_of_rank(card.rank)
        )
    if situation.place >= _THREAT_FROM:
        if situation.table_suit not in (None, card.suit):
            return _("It adds no points, and it rules out a flush.")
        if situation.open_runs and not situation.runs_left_open(card):
            return _("It adds no points, and it rules out a straight.")
    risks = [situation.unseen_ranks[held.rank] for held in gains if not gains[held]]
    if situation.unseen_ranks[card.rank] == min(risks) < max(risks):
        return _("Few {ranks} are left out there, so this card is the hardest to pair.").format(
            ranks=words.more_of_rank(card.rank)
        )
    if situation.held_ranks[card.rank] == 1 and situation.pairs:
        return _("It adds no points, and it breaks up no pair in hand.")
    return _("It adds no points, and it is the best move.")
