"""The buttons that open the review, on a result and in a replay."""

from app.felt.felt import Tool
from app.game.links import GameLink
from app.game.protocol import Game
from app.game.view import MatchView
from app.screens.add_ons import FeltAddOn, Fit, Replaying, ResultAddOn
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.scenes import Button


class ReviewButton(ResultAddOn):
    def __init__(self, app: App, link: GameLink, game: Game) -> None:
        self._app, self._link, self._game = app, link, game

    @handles("review.open")
    def _review(self, _intent: Intent) -> None:
        _open_review(self._app, self._link, self._game.view())

    def buttons(self) -> dict[Button, Fit]:
        return {Button(self._review, _("Review")): Fit.USUAL}


class ReviewTool(FeltAddOn):
    """It reviews the deal at which the replay stands."""

    def __init__(self, app: App, screen: Replaying) -> None:
        self._app, self._screen = app, screen

    @handles("review.open")
    def _review(self, _intent: Intent) -> None:
        _open_review(self._app, self._screen.link, self._screen.view)

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(self._review, "#icon-chart", _("Review")),)


def _open_review(app: App, link: GameLink, view: MatchView) -> None:
    from app.features.review.panel import ReviewPanel  # It needs the bots, and a result does not.

    app.stack.open(ReviewPanel(app, link, view))
