"""A hint in two steps: what to look for, and then the card with its reason."""

from abc import ABC, abstractmethod
from random import Random

from app.analysis import wording
from app.analysis.finishes import of_rank
from app.analysis.ideas import Idea
from app.analysis.reasons import Reason, explain
from app.felt.state import FeltState
from app.game.services import Services
from app.game.thinking import fetch_bot_data
from app.slices import in_slices
from app.text import cards as words
from app.text.language import N_, _
from app.text.phrases import fill, joined
from bots.medium import best_of
from bots.partners import weigh
from bots.plans import plan_with, points_in_reach
from engine.cards import Card
from engine.scoring import score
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


class Hint(ABC):
    def __init__(self, card: Card) -> None:
        self._card, self.is_open, self.names_card = card, True, False

    def name_card(self) -> Card:
        self.is_open = self.names_card = True
        return self._card

    @abstractmethod
    def mark_cards(self, felt: FeltState) -> None: ...

    @abstractmethod
    def text(self) -> str: ...


class PlanHint(Hint):
    """In Team it shows the best combination that the open cards can make."""

    def __init__(self, view: View, card: Card) -> None:
        super().__init__(card)
        self._plan = plan_with(card, view, view.hands)
        self._is_made = self._plan == score(view.table, view.rules)

    def mark_cards(self, felt: FeltState) -> None:
        felt.marked = self._plan.cards

    def text(self) -> str:
        if self._is_made:
            plan: str = _("No open card adds points to this trick.")
        else:
            text = _("These make {combination}: {cards}")
            cards = joined(map(words.pictured, sorted(self._plan.cards)), " ")
            plan = fill(
                text, combination=words.combination_phrase(self._plan.combination), cards=cards
            )
        step = fill(_("Lay the {card}."), card=words.pictured(self._card))
        return joined([step, plan], " ") if self.names_card else plan


class ReasonHint(Hint):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.advice.card)
        self._reason = reason

    @property
    def first_step(self) -> str:
        """What to look for, in English. It describes the card that the second step names."""
        view, card = self._reason.view, self._reason.advice.card
        if of_rank(view.table, card.rank):
            return N_("Lay a card that pairs up with one on the table.")
        return _BY_CARDS_HELD[len(of_rank(view.hand, card.rank))]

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
    if view.rules.team:
        best = best_of(points_in_reach(view.table, view.hands, view.seat, view.rules))
        return PlanHint(view, await in_slices(services.device, weigh(view, best, Random(0))))
    await fetch_bot_data(services, view.players)
    return ReasonHint(await in_slices(services.device, explain(view)))
