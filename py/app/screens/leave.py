"""Asking before a game in progress is left."""

from app.game.protocol import Game
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from app.ui.scenes import Question


class LeavePanel(Panel):
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game

    @property
    def title(self) -> str:
        return _("Leave this game?")

    def scene(self) -> Question:
        kept = _("You will find it under “Unfinished”.")
        lost = _("It could not be saved, so it will be lost when this page is closed.")
        return Question(kept if self._game.is_saved else lost, yes=_("Leave"), no=_("Keep playing"))

    @handles(Action.YES)
    def _leave(self, _intent: Intent) -> None:
        self._app.go_home()

    @handles(Action.NO)
    def _stay(self, _intent: Intent) -> None:
        self._app.open(None)
