"""Going over a two-player deal with the coach."""

from collections.abc import Callable, Hashable

from app.coach.review import Verdict, judge
from app.intent import Intent
from app.part import Host, Panel
from app.scenes.menu import Progress
from app.scenes.review import Findings, findings
from app.text.language import _
from app.thinking import fetch_table, in_slices
from engine import Record
from engine.rules import CARDS_PER_DEAL


class Review(Panel):
    def __init__(
        self, host: Host, record: Record, deal_number: int, retry: Callable[[int], None]
    ) -> None:
        super().__init__(host)
        self._record, self._deal_number, self._retry = record, deal_number, retry
        first = deal_number * CARDS_PER_DEAL
        self._cards = record.moves[first : first + CARDS_PER_DEAL]
        before = record.with_moves(record.moves[:first]).replay()
        self._deal = (before.next_deal() if first else before).deal
        self._verdicts: list[Verdict] = []

    @property
    def title(self) -> str:
        return _("Review of the deal")

    def on_retry(self, intent: Intent) -> None:
        self._retry(int(intent.value))

    @property
    def cue(self) -> Hashable:
        return None if self._deal.is_over else self._deal.cards_laid

    async def proceed(self) -> None:
        """Judge one card, so that the progress is redrawn after each."""
        card = self._cards[self._deal.cards_laid]
        await fetch_table(self.host, players=2)
        self._verdicts.append(await in_slices(self.host, judge(self._deal, card)))
        self._deal = self._deal.play(card)

    def scene(self) -> Progress | Findings:
        if self._deal.is_over:
            return findings(self._record, self._deal_number, self._verdicts)
        return Progress(_("Looking at every card…"), len(self._verdicts), CARDS_PER_DEAL)
