"""Going over every decision of a finished deal of Choice."""

from collections.abc import Callable

from app.features.review.panel import ReviewPanel
from app.felt.result import Result
from app.felt.state import FeltState, Tool
from app.screens.app import AddOn, App, Feature
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button


class Review(Feature):
    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case ReplayScreen() if screen.record.rules.choose_cards:
                return ReviewButton(
                    lambda: ReviewPanel(self.app, screen.link, screen.view), self.app
                )
            case ResultScreen() if (link := screen.game.link) and link.record.rules.choose_cards:
                return ReviewButton(lambda: ReviewPanel(self.app, link, screen.view), self.app)
        return None


class ReviewButton(AddOn):
    """It reviews the deal that has just ended, or the one at which a replay stands."""

    def __init__(self, panel: Callable[[], ReviewPanel], app: App) -> None:
        self._panel, self._app = panel, app

    @handles("review.open")
    def _review(self) -> None:
        self._app.stack.open(self._panel())

    def amend_result(self, result: Result) -> Result:
        return result.with_buttons(Button(self._review, _("Review")))

    def amend_felt(self, felt: FeltState) -> None:
        felt.tools += (Tool(self._review, "#icon-chart", _("Review")),)
