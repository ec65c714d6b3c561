"""The reason for one decision, and the two lines to show with it."""

from app.analysis.appraisal import Appraisal
from app.analysis.contrasts import Contrast, Plan, gains
from app.analysis.finishes import Cards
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
        self.shown = 0
        """How many cards of each line are on show."""
        if verdict.laid not in verdict.advice.best:
            self._take(Reason(deal.view(deal.turn), verdict.advice, verdict.mistake))

    @property
    def length(self) -> int:
        return max((len(self.cards_of(line)) for line in self.lines.values()), default=0)

    def cards_of(self, line: Line) -> Cards:
        """The cards that the line adds to the position."""
        return tuple(
            [card for trick in line for card in trick.cards][len(self.verdict.deal.table) :]
        )

    def work_out(self) -> Work[None]:
        deal = self.verdict.deal
        reason = self.reason or (yield from explain(deal.view(deal.turn), self.verdict.laid))
        if not self.reason:
            self._take(reason)
        if deal.players > 2 and reason.contrast and not self.lines:
            better = yield from _played_out(deal, reason.advice.card)
            worse = yield from _played_out(deal, reason.contrast.card)
            if _bear_out(reason.contrast, deal.turn, better, worse):
                self._show({reason.contrast.card: worse, reason.advice.card: better})

    def _take(self, reason: Reason) -> None:
        self.reason, found = reason, reason.contrast
        if found and reason.view.players == 2:
            self._show({found.card: found.worse, reason.advice.card: found.better})

    def _show(self, lines: dict[Card, Line]) -> None:
        self.lines = lines
        self.shown = self.length


def _played_out(deal: Deal, card: Card) -> Work[Line]:
    """This trick with the real hands. What would follow it is mostly the luck of hidden cards."""
    deal = deal.play(card)
    while deal.table:
        deal = deal.play((yield from Appraisal(deal.view(deal.turn)).advice()).card)
    return deal.tricks[-1:]


def _bear_out(found: Contrast, seat: int, better: Line, worse: Line) -> bool:
    """Whether the real trick shows a loss, and for the reason that is given."""
    (good,), (bad,) = better, worse
    if sum(gains(seat, better, worse)) <= 0:
        return False
    if found.plan is Plan.LEAVE_FEWER:
        return found.card in bad.score.cards
    told_good, told_bad = (trick.score.points for trick in found.tricks)
    return bad.score.points == told_bad and (good.taker != seat or good.score.points == told_good)
