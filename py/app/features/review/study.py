"""One decision under study: its reason, and how play goes on after the best card and a worse."""

from app.analysis.appraisal import Appraisal
from app.analysis.reasons import Reason, explain
from app.analysis.verdicts import Verdict
from bots.endgame import EXACT_TRICKS
from engine import Card, Deal
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE
from engine.work import Work


class Study:
    def __init__(self, verdict: Verdict) -> None:
        self.verdict, deal = verdict, verdict.deal
        self.reason: Reason | None = None
        self.lines: dict[Card, list[Deal]] = {}
        """For each of the two cards, the worse first: the deal after it, and after each reply."""
        # With more players, what follows this trick is mostly the luck of hidden cards.
        tricks = len(deal.tricks) + (EXACT_TRICKS if deal.players == 2 else 1)
        self.length = min(tricks * TRICK_SIZE, CARDS_PER_DEAL) - deal.cards_laid
        self.shown = 1
        """How many cards of each line the reader has stepped through."""

    @property
    def known(self) -> int:
        """How many cards of each line have been worked out."""
        return min(map(len, self.lines.values()), default=0)

    @property
    def is_whole(self) -> bool:
        return self.known == self.length

    def go_deeper(self) -> Work[None]:
        """Find the reason or, once that is known, one more card of each line."""
        if self.reason is None:
            deal = self.verdict.deal
            reason = yield from explain(deal.view(deal.turn), self.verdict.laid)
            cards = [reason.worse.card] if reason.worse else []
            self.lines = {card: [deal.play(card)] for card in (*cards, reason.advice.card)}
            self.reason = reason
            return
        known = self.known
        for line in self.lines.values():
            if len(line) == known:
                advice = yield from Appraisal(line[-1].view(line[-1].turn)).advice()
                line.append(line[-1].play(advice.card))
