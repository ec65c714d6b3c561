"""A hint in two steps: what to look for, and then the card with its reason."""

from app.analysis import wording
from app.analysis.finishes import of_rank
from app.analysis.ideas import Idea
from app.analysis.reasons import Reason, explain
from app.felt.state import FeltState
from app.game.services import Services
from app.game.thinking import fetch_bot_data
from app.slices import in_slices
from app.text.language import N_, _
from engine.cards import Card
from engine.view import View

_OWN_TRICK = N_("This trick is yours.")
_IDEAS = {
    Idea.BUILD: _OWN_TRICK,
    Idea.BORROW: _OWN_TRICK,
    Idea.UNMATCHED: N_("Give them nothing that is easy to match."),
    Idea.KEEP_SETS: N_("Save your best cards for your own trick."),
    Idea.RUNS: N_("Watch for five in a row, or five of one suit."),
    Idea.LOOK_AHEAD: N_("Think of the tricks to come."),
    None: N_("This trick is not yours."),
}
_BY_CARDS_HELD = {
    1: N_("Lay a card that has no pair in your hand or on the table."),
    2: N_("Find a pair in your hand, and lay one of it."),
    3: N_("Find three of a kind in your hand, and lay one of them."),
    4: N_("Find four of a kind in your hand, and lay one of them."),
}


class Hint:
    def __init__(self, reason: Reason) -> None:
        self._reason = reason
        self.is_open = True
        self.names_card = False

    @property
    def first_step(self) -> str:
        """What to look for, in English. It describes the card that the second step names."""
        view, card = self._reason.view, self._reason.advice.card
        if of_rank(view.table, card.rank):
            return N_("Lay a card that pairs up with one on the table.")
        return _BY_CARDS_HELD[len(of_rank(view.hand, card.rank))]

    def name_card(self) -> Card:
        self.is_open = self.names_card = True
        return self._reason.advice.card

    def mark_cards(self, felt: FeltState) -> None:
        if self.names_card and self._reason.worse_cards:
            felt.avoided = self._reason.few_to_avoid
            felt.marked = () if felt.avoided else self._reason.advice.few_best

    def text(self) -> str:
        reason = self._reason
        if self.names_card or not reason.worse_cards:
            return wording.reason_text(reason)
        idea = _(_IDEAS[reason.idea]) if reason.contrast else _("It is close.")
        return f"{idea} {_(self.first_step)}"


async def find_hint(services: Services, view: View) -> Hint:
    await fetch_bot_data(services, view.players)
    return Hint(await in_slices(services.device, explain(view)))
