"""A hint in two steps: the idea, and then the card with its reason."""

from app.analysis import wording
from app.analysis.finishes import is_building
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


class Hint:
    def __init__(self, view: View, reason: Reason) -> None:
        self._view, self._reason = view, reason
        self.is_open = True
        self.names_card = False

    def name_card(self) -> Card:
        self.is_open = self.names_card = True
        return self._reason.advice.card

    def marked_cards(self) -> tuple[Card, ...]:
        return self._reason.advice.best if self.names_card else ()

    def sentences(self) -> list[str]:
        reason = self._reason
        if self.names_card:
            return [wording.merits(reason), wording.comparison(reason)]
        if reason.worse is None:
            return [wording.comparison(reason)]
        if reason.worse.idea:
            return [_(_IDEAS[reason.worse.idea])]
        if is_building(self._view):
            return [_("This trick is yours. See what each card would leave in your hand.")]
        return [_("This trick is not yours. See what the taker could do after each card.")]


async def find_hint(services: Services, view: View) -> Hint:
    await fetch_bot_data(services, view.players)
    return Hint(view, await in_slices(services.device, explain(view)))
