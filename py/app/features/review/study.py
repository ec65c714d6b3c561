"""The reason for one decision, and the two lines to show with it."""

from app.analysis.appraisal import Appraisal
from app.analysis.contrasts import of_lines
from app.analysis.lines import Line
from app.analysis.reasons import Reason, explain
from app.analysis.verdicts import Verdict
from engine import Card, Deal
from engine.work import Work


class Study:
    def __init__(self, verdict: Verdict) -> None:
        self.verdict, deal = verdict, verdict.deal
        self.reason: Reason | None = None
        self.lines: dict[Card, Line] = {}
        """After the worse card, and after the better. There are none unless they show the loss."""
        self.is_unfolded = False
        """Whether the lines show every trick, and not only the deciding one."""
        if verdict.laid not in verdict.advice.best and deal.players == 2:
            self._show(Reason(deal.view(deal.turn), verdict.advice, verdict.mistake))

    def work_out(self) -> Work[None]:
        """With hidden hands, the reason is worded anew if the real trick shows a loss."""
        if self.reason:
            return
        deal, laid = self.verdict.deal, self.verdict.laid
        reason = Reason(deal.view(deal.turn), self.verdict.advice, self.verdict.mistake)
        if laid in reason.advice.best:
            reason = yield from explain(reason.view, laid)
        if deal.players == 2 or not reason.contrast:
            self._show(reason)
            return
        better = yield from _played_out(deal, reason.advice.card)
        worse = yield from _played_out(deal, reason.contrast.card)
        if found := of_lines(reason.view, reason.advice, reason.contrast.card, better, worse):
            self._show(reason._replace(contrast=found))
        else:
            self.reason = reason

    def _show(self, reason: Reason) -> None:
        self.reason = reason
        if found := reason.contrast:
            self.lines = {found.card: found.worse, reason.advice.card: found.better}


def _played_out(deal: Deal, card: Card) -> Work[Line]:
    """This trick with the real hands. What would follow it is mostly the luck of hidden cards."""
    deal = deal.play(card)
    while deal.table:
        deal = deal.play((yield from Appraisal(deal.view(deal.turn)).advice()).card)
    return deal.tricks[-1:]
