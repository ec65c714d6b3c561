"""Those who play on this device: seating them, their records, their names and faces."""

from app.game.local import LocalGame
from app.game.players import people_here
from app.game.protocol import Game
from app.screens.add_ons import HomeAddOn, ResultAddOn
from app.screens.app import Feature
from app.ui.actions import Intent, handles


class PeoplePages(Feature):
    name = "people"

    def add_to_home(self) -> HomeAddOn:
        from app.features.people.home import Seating

        return Seating(self.app, self._open)

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        """The set-up form has said who plays any game that it began."""
        if not (isinstance(game, LocalGame) and game.record.is_finished and game.held_seats):
            return None
        if game.save.origin == "new" and not game.save.played_as:
            return None
        has_people = bool(people_here(self.app))
        if not (has_people or game.save.played_as):
            return None
        from app.features.people.who_played import WhoPlayedButton

        return WhoPlayedButton(self.app, game, has_people)

    @handles("people.open")
    def _open(self, _intent: Intent) -> None:
        from app.features.people.panel import PeoplePanel

        self.app.stack.open(PeoplePanel(self.app))
