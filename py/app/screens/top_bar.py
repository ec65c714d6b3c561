"""What can be looked up from the felt: the deal so far, the points, and the game's link."""

from collections.abc import Callable
from typing import NamedTuple

from app.felt.progress import deal_so_far
from app.game.links import GameLink
from app.game.view import MatchView
from app.screens.app import App
from app.screens.panels import Reference
from app.screens.share import SharePanel
from app.text.language import deferred
from app.ui.actions import handles
from app.ui.components import Component


class PointsList(NamedTuple):
    """Its template holds the whole list, and follows the page's house rules."""


class TopBar(Component):
    """This add-on is given the view that its screen shows, so it can tell no more than that."""

    def __init__(
        self, app: App, view: Callable[[], MatchView], link: Callable[[], GameLink | None]
    ) -> None:
        self._app, self._view, self._link = app, view, link

    @handles("tricks")
    def _show_deal(self) -> None:
        view = self._view()
        self._app.stack.open(Reference(deferred("This deal"), lambda: deal_so_far(view)))

    @handles("points")
    def _show_points(self) -> None:
        self._app.stack.open(Reference(deferred("Points for a trick"), PointsList))

    @handles("share")
    def _share(self) -> None:
        if link := self._link():
            self._app.stack.open(SharePanel(self._app, link))
