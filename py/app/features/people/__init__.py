"""Those who play on this device: seating them, their records and figures, their names and faces."""

from app.features.people.panel import PeoplePanel
from app.features.people.seating import Seating
from app.features.people.who_played import WhoPlayedButton
from app.game.local import LocalGame
from app.screens.app import AddOn, Feature
from app.screens.result import ResultScreen
from app.screens.setup import SetupScreen
from app.ui.actions import handles
from app.ui.components import Screen


class PeoplePages(Feature):
    @handles("people.open")
    def _open(self) -> None:
        self.app.stack.open(PeoplePanel(self.app))

    def add_to(self, screen: Screen) -> AddOn | None:
        """The set-up form or the ladder has said who plays any game that it began."""
        match screen:
            case ResultScreen(game=LocalGame() as game) if game.save.is_finished:
                is_unsure = game.held_seats and game.kind not in ("ordinary", "bout")
                return WhoPlayedButton(self.app, game) if is_unsure else None
        return Seating(self.app) if isinstance(screen, SetupScreen) else None
