"""The review: its progress, and then what it found."""

from enum import StrEnum, auto

from app.features.review.scenes import Findings, findings
from app.features.review.verdicts import Verdict, judge
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.thinking import fetch_table
from app.game.view import MatchView
from app.screens.app import App
from app.slices import in_slices
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress
from engine.rules import CARDS_PER_DEAL


class ReviewAction(StrEnum):
    REVIEW = auto()
    RETRY = auto()


class ReviewPanel(Panel):
    def __init__(self, app: App, link: GameLink, view: MatchView) -> None:
        """It reviews the deal that the view shows."""
        self._app, self._link, self._view = app, link, view
        record, first = link.record, view.deal_number * CARDS_PER_DEAL
        self._cards = record.moves[first : first + CARDS_PER_DEAL]
        before = record.with_moves(record.moves[:first]).replay()
        self._deal = (before.next_deal() if first else before).deal
        self._verdicts: list[Verdict] = []

    @property
    def title(self) -> str:
        return _("Review of the deal")

    @handles(ReviewAction.RETRY)
    def _retry(self, intent: Intent) -> None:
        self._app.play(LocalGame.from_earlier_card(self._app, self._link, int(intent.value)))

    def job(self) -> Job | None:
        """One card at a time, so that the progress is redrawn after each."""
        return None if self._deal.is_over else Job(self._judge_card, self._deal.cards_laid)

    async def _judge_card(self) -> None:
        card = self._cards[self._deal.cards_laid]
        await fetch_table(self._app, players=2)
        self._verdicts.append(await in_slices(self._app.device, judge(self._deal, card)))
        self._deal = self._deal.play(card)

    def scene(self) -> Progress | Findings:
        if self._deal.is_over:
            return findings(self._link.record, self._view, self._verdicts)
        return Progress(_("Looking at every card…"), len(self._verdicts), CARDS_PER_DEAL)
