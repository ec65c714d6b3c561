"""The games that were left before their end."""

from typing import NamedTuple

from app.screens.app import App
from app.screens.game_row import GameRow, game_row
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from app.ui.scenes import Question


class GameList(NamedTuple):
    rows: tuple[GameRow, ...]
    note: str


class UnfinishedPanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app
        self._saves = app.saved_games.unfinished()
        self._to_delete = ""

    @property
    def title(self) -> str:
        return _("Delete this game?") if self._to_delete else _("Unfinished")

    @handles(Action.OPEN_GAME)
    def _resume(self, intent: Intent) -> None:
        self._app.resume(intent.value)

    @handles(Action.DELETE)
    def _ask_to_delete(self, intent: Intent) -> None:
        self._to_delete = intent.value

    @handles(Action.YES)
    def _delete(self, _intent: Intent) -> None:
        self._app.saved_games.discard(self._to_delete)
        self._app.go_home()
        self._app.open(UnfinishedPanel(self._app))

    @handles(Action.NO)
    def _keep(self, _intent: Intent) -> None:
        self._to_delete = ""

    def scene(self) -> GameList | Question:
        if self._to_delete:
            return Question(_("It can’t be brought back."), yes=_("Delete"), no=_("Keep it"))
        note = "" if self._saves else _("There are no unfinished games.")
        return GameList(tuple(map(game_row, self._saves)), note)
