"""What anyone at a table may look up: the tricks taken, the cards still out, and the points."""

from collections.abc import Callable
from typing import NamedTuple

from app.felt.tracker import tracker_scene
from app.game.view import MatchView
from app.screens.app import App
from app.text.language import Message, _
from app.text.phrases import about
from app.ui.actions import Action, Intent
from app.ui.components import Component, Panel, handles
from app.ui.scenes import Scene


class PointsList(NamedTuple):
    """Its template holds the whole list, and follows the page's house rules."""


class Reference(Panel):
    """A panel that is only read."""

    def __init__(self, title: Message, scene: Callable[[], Scene]) -> None:
        self._title, self._scene = title, scene

    @property
    def title(self) -> str:
        return self._title()

    def scene(self) -> Scene:
        return self._scene()


class LookUp(Component):
    """An add-on. It is given the view that its screen shows, so it can tell no more than that."""

    def __init__(self, app: App, view: Callable[[], MatchView]) -> None:
        self._app, self._view = app, view

    @handles(Action.TRICKS)
    def _show_tricks(self, intent: Intent) -> None:
        """The value, if any, is the seat whose won pile was pressed."""
        from app.felt.sheet import sheet_scene

        view, taker = self._view(), int(intent.value) if intent.value else None

        def title() -> str:
            if taker is None:
                return _("Tricks taken")
            return about(view.names[taker], _("Your tricks"), _("{name}’s tricks"))

        self._app.open(Reference(title, lambda: sheet_scene(view, taker)))

    @handles(Action.TRACKER)
    def _show_tracker(self, _intent: Intent) -> None:
        view = self._view()
        self._app.open(Reference(lambda: _("Card tracker"), lambda: tracker_scene(view)))

    @handles(Action.POINTS)
    def _show_points(self, _intent: Intent) -> None:
        self._app.open(points_panel())


def points_panel() -> Reference:
    return Reference(lambda: _("Points for a trick"), PointsList)
