"""Those who play on this device: seating them, their records, their names and faces."""

from app.screens.add_ons import HomeAddOn
from app.screens.app import Feature
from app.ui.actions import Intent, handles


class PeoplePages(Feature):
    name = "people"

    def add_to_home(self) -> HomeAddOn:
        from app.features.people.home import Seating

        return Seating(self.app, self._open)

    @handles("people.open")
    def _open(self, _intent: Intent) -> None:
        from app.features.people.panel import PeoplePanel

        self.app.stack.open(PeoplePanel(self.app))
