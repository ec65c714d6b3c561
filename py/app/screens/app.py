"""What screens, panels and features may ask of the controller."""

from typing import Any, Protocol

from app.game.protocol import Game
from app.game.services import Services
from app.ui.components import Panel, Place, Screen
from engine import Record


class App(Services, Protocol):
    screen: Screen

    def play(self, game: Game) -> None:
        """Show a game's table or, if its deal is over, the result."""

    def open_record(self, record: Record) -> None:
        """Do what a link does: replay a finished game, or play an unfinished one."""

    def go_home(self) -> None: ...

    def open(self, panel: Panel | None) -> None: ...

    def additions(self, place: Place, subject: object) -> list[Any]:
        """What the features add at this place. One that has nothing to add gives None."""
