"""Whoever takes up a challenge can say who they are."""

from app.features.challenge.rival import NameAction
from app.features.challenge.scenes import NameForm
from app.game.local import LocalGame
from app.game.protocol import Game
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from engine.names import clean_name


class NamePanel(Panel):
    def __init__(self, app: App, game: LocalGame) -> None:
        self._app, self._game = app, game

    @property
    def title(self) -> str:
        return _("Your name")

    @handles(NameAction.GIVE_NAME)
    def _give_name(self, intent: Intent) -> None:
        self._app.open(None)
        self._game.give_own_name(clean_name(intent.form["name"]))

    def scene(self) -> NameForm:
        return NameForm(self._game.record.own_name)


def ask_name(app: App, game: Game) -> None:
    if isinstance(game, LocalGame):
        app.open(NamePanel(app, game))
