"""Those who play on this device: seating them, their records, their names and faces."""

from app.features.people.home import Seating
from app.features.people.who_played import WhoPlayedButton
from app.game.local import LocalGame
from app.screens.app import AddOn
from app.screens.home import HomeScreen
from app.screens.result import ResultScreen
from app.ui.components import Screen


class PeoplePages(Seating):
    def add_to(self, screen: Screen) -> AddOn | None:
        """The set-up form or the ladder has said who plays any game that it began."""
        match screen:
            case ResultScreen(game=LocalGame() as game) if game.save.is_finished:
                is_unsure = game.held_seats and game.kind not in ("ordinary", "bout")
                return WhoPlayedButton(self.app, game) if is_unsure else None
        return self if isinstance(screen, HomeScreen) else None
