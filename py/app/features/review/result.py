"""The button that opens the review when a deal has ended."""

from app.features.review.opening import ReviewAction, open_review
from app.game.links import GameLink
from app.screens.result import ResultAddOn, ResultScreen
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.scenes import Button


class ReviewButton(ResultAddOn):
    def __init__(self, screen: ResultScreen, link: GameLink) -> None:
        self._screen, self._link = screen, link

    @handles(ReviewAction.REVIEW)
    def _review(self, _intent: Intent) -> None:
        open_review(self._screen.app, self._link, self._screen.view)

    def buttons(self) -> tuple[Button, ...]:
        return (Button(ReviewAction.REVIEW, _("Review")),)


def entry_point(screen: ResultScreen) -> ReviewButton | None:
    link = screen.game.link
    return ReviewButton(screen, link) if link and link.record.rules.choose_cards else None
