"""The button that opens the review when a deal has ended."""

from app.features.review.panel import ReviewAction, ReviewPanel
from app.screens.result import ResultAddOn, ResultScreen
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.scenes import Button
from engine import Record


class ReviewButton(ResultAddOn):
    def __init__(self, screen: ResultScreen, record: Record) -> None:
        self._screen, self._record = screen, record

    @handles(ReviewAction.REVIEW)
    def _review(self, _intent: Intent) -> None:
        app = self._screen.app
        app.open(ReviewPanel(app, self._record, self._screen.view.deal_number))

    def buttons(self) -> tuple[Button, ...]:
        return (Button(ReviewAction.REVIEW, _("Review")),)


def entry_point(screen: ResultScreen) -> ReviewButton | None:
    record = screen.game.record
    return ReviewButton(screen, record) if record and record.is_duel else None
