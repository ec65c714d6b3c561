"""The decisions of a finished deal, each judged from its player's view, and their accuracy."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from app.analysis.appraisal import Advice, Appraisal
from app.analysis.contrasts import Contrast, contrast
from app.analysis.ideas import PAYS_WITH, Idea, missed_idea
from engine import Card, Deal, Record
from engine.rules import CARDS_PER_DEAL
from engine.work import Work

_LOSS_AT_HALF = 2
"""A player who loses this much with each decision has an accuracy of 50%."""


class Decision(NamedTuple):
    deal: Deal
    """The position in which the card was chosen."""
    laid: Card


class Verdict(NamedTuple):
    deal: Deal
    laid: Card
    advice: Advice
    mistake: Contrast | None
    idea: Idea | None
    """The one that the mistake goes against, if any."""
    by_stand_in: bool = False
    """A bot laid the card in a person's seat, so it counts in nobody's accuracy."""

    def is_of(self, seat: int) -> bool:
        """Whether this seat's own player made the decision."""
        return self.deal.turn == seat and not self.by_stand_in

    @property
    def loss(self) -> int:
        return self.mistake.loss if self.mistake else 0

    @property
    def mattered(self) -> bool:
        return len(self.advice.best) < len(self.deal.legal_cards())


def decisions(record: Record, deal_number: int) -> list[Decision]:
    first = deal_number * CARDS_PER_DEAL
    before = record.with_moves(record.moves[:first]).replay()
    cards = record.moves[first : first + CARDS_PER_DEAL]
    deals = accumulate(cards, Deal.play, initial=(before.next_deal() if first else before).deal)
    return list(map(Decision, deals, cards))


def judge(decision: Decision) -> Work[Verdict]:
    deal, laid = decision
    appraisal = Appraisal(deal.view(deal.turn))
    advice = yield from appraisal.advice()
    mistake = yield from contrast(appraisal, advice, laid)
    idea = missed_idea(appraisal.view, advice.card, mistake) if mistake else None
    return Verdict(deal, laid, advice, mistake, idea)


def costliest_idea(verdicts: Iterable[Verdict], least: int = 1) -> Idea | None:
    """Of the ideas that are worth a lesson and were missed so often, the one that cost most."""
    losses = defaultdict(list)
    for verdict in verdicts:
        if verdict.idea and verdict.deal.players in PAYS_WITH[verdict.idea]:
            losses[verdict.idea].append(verdict.loss)
    often = [idea for idea in losses if len(losses[idea]) >= least]
    return max(often, key=lambda idea: sum(losses[idea]), default=None)


def accuracy(verdicts: Iterable[Verdict]) -> int:
    """In whole percent, rounded down, so that only a deal with no mistake has 100."""
    losses = [verdict.loss for verdict in verdicts if verdict.mattered]
    whole = _LOSS_AT_HALF * len(losses)
    return 100 * whole // (whole + sum(losses)) if losses else 100
