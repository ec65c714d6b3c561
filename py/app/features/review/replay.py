"""The button that opens the review of the deal at which a replay stands."""

from app.features.review.opening import ReviewAction, open_review
from app.felt.felt import Tool
from app.screens.replay import ReplayScreen
from app.screens.table_add_on import FeltAddOn
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles


class ReviewTool(FeltAddOn):
    def __init__(self, screen: ReplayScreen) -> None:
        self._screen = screen

    @handles(ReviewAction.REVIEW)
    def _review(self, _intent: Intent) -> None:
        screen = self._screen
        open_review(screen.app, screen.link, screen.view)

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(ReviewAction.REVIEW, "#icon-chart", _("Review")),)


def entry_point(screen: ReplayScreen) -> ReviewTool | None:
    return ReviewTool(screen) if screen.record.rules.choose_cards else None
