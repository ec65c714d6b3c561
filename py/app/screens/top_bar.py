"""The buttons of the top bar: the tricks taken, the cards still out, the points, and sharing."""

from collections.abc import Callable
from typing import NamedTuple

from app.felt.sheet import sheet_scene
from app.felt.tracker import tracker_scene
from app.game.links import GameLink
from app.game.view import MatchView
from app.screens.app import App
from app.screens.panels import Reference
from app.screens.share import SharePanel
from app.text.language import _, deferred
from app.text.phrases import about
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
    def _show_tricks(self, value: str) -> None:
        """The value, if any, is the seat whose won pile was pressed."""
        view, taker = self._view(), int(value) if value else None

        def title() -> str:
            if taker is None:
                return _("Tricks taken")
            return about(view.names[taker], _("Your tricks"), _("{name}’s tricks"))

        self._app.stack.open(Reference(title, lambda: sheet_scene(view, taker)))

    @handles("tracker")
    def _show_tracker(self) -> None:
        view = self._view()
        self._app.stack.open(Reference(deferred("Card tracker"), lambda: tracker_scene(view)))

    @handles("points")
    def _show_points(self) -> None:
        self._app.stack.open(Reference(deferred("Points for a trick"), PointsList))

    @handles("share")
    def _share(self) -> None:
        if link := self._link():
            self._app.stack.open(SharePanel(self._app, link))
