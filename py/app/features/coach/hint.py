"""A hint in two steps: the idea, and then the card with its reason."""

from app.analysis import wording
from app.analysis.ideas import Idea
from app.analysis.reasons import Reason, explain
from app.game.services import Services
from app.game.thinking import fetch_bot_data
from app.slices import in_slices
from app.text.language import N_, _
from engine.cards import Card
from engine.view import View

_IDEAS = {
    Idea.BUILD: N_("Count what you can finish. Which card makes the most of this trick?"),
    Idea.BORROW: N_("Look at the table. You can match a card that you didn’t lay."),
    Idea.UNMATCHED: N_("Count the cards that are still out. Which rank is hard to match?"),
    Idea.KEEP_SETS: N_("You have a trick of your own to come. Which cards can you spare?"),
    Idea.RUNS: N_("Look at the ranks and the suits. A straight or a flush is in the air."),
    Idea.LOOK_AHEAD: N_("Think past this trick. Which cards will you need later?"),
}
_ANY_SPOILING = N_("This trick is not yours. See what the taker could do after each card.")


class Hint:
    def __init__(self, reason: Reason) -> None:
        self._reason = reason
        self.is_open = True
        self.names_card = False

    @property
    def idea(self) -> str:
        """What to think about, in English. There is none if no card can be shown to be worse."""
        reason = self._reason
        if reason.idea:
            return _IDEAS[reason.idea]
        return _ANY_SPOILING if reason.contrast else ""

    def name_card(self) -> Card:
        self.is_open = self.names_card = True
        return self._reason.advice.card

    def marked_cards(self) -> tuple[Card, ...]:
        return self._reason.advice.best if self.names_card else ()

    def text(self) -> str:
        if self.names_card or not self._reason.worse_cards:
            return wording.reason_text(self._reason)
        return _(self.idea) if self.idea else _("It is close: no card is a clear mistake here.")


async def find_hint(services: Services, view: View) -> Hint:
    await fetch_bot_data(services, view.players)
    return Hint(await in_slices(services.device, explain(view)))
