"""A screen that stores no game, and that a link leads back to."""

from abc import abstractmethod

from app.game.links import GameLink
from app.screens.app import App
from app.ui.actions import Action, Intent
from app.ui.components import Screen, handles


class LinkedScreen(Screen):
    app: App

    @property
    @abstractmethod
    def link(self) -> GameLink: ...

    @property
    def fragment(self) -> str:
        return self.link.to_text()

    @property
    def house(self) -> str:
        return self.link.record.rules.house

    @property
    def is_in_game(self) -> bool:
        return False

    @handles(Action.LEAVE, Action.BACK)
    def _leave(self, _intent: Intent) -> None:
        self.app.go_home()
