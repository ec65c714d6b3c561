"""The advice for one decision, with the worse card that shows why."""

from typing import NamedTuple

from app.analysis.appraisal import MOST_POINTED_AT, Advice, Appraisal, by_appeal
from app.analysis.contrasts import Contrast, Plan, contrast
from app.analysis.finishes import Cards
from app.analysis.ideas import Idea, missed_idea
from engine.cards import Card
from engine.view import View
from engine.work import Work


class Reason(NamedTuple):
    view: View
    advice: Advice
    contrast: Contrast | None
    """None if every card is as good, or if the choice is too close to show a difference."""

    @property
    def worse_cards(self) -> Cards:
        return tuple([card for card in self.view.hand if card not in self.advice.best])

    @property
    def few_to_avoid(self) -> Cards:
        """The worse cards, if there are only a few, and more cards than that are best."""
        worse, found = self.worse_cards, self.contrast
        may_name = found is not None and found.plan is not Plan.GET_RID
        is_few = len(worse) <= MOST_POINTED_AT and len(worse) < len(self.advice.best)
        return worse if may_name and is_few else ()

    @property
    def idea(self) -> Idea | None:
        return missed_idea(self.view, self.advice.card, self.contrast) if self.contrast else None


def explain(view: View, laid: Card | None = None) -> Work[Reason]:
    """A best card against a worse. The card laid is one of them, or else the most tempting is."""
    appraisal = Appraisal(view)
    advice = yield from appraisal.advice()
    if laid in advice.best:
        advice = advice._replace(card=laid)
    reason = Reason(view, advice, None)
    others = reason.worse_cards
    for other in [laid] if laid in others else (yield from by_appeal(view, others)):
        if found := (yield from contrast(appraisal, advice, other)):
            return reason._replace(contrast=found)
    return reason
