"""What every screen of a table has: the connection, the table's panel, and the call to a turn."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from app.features.live import words
from app.features.live.link_box import LinkBox
from app.features.live.relays import Status
from app.features.live.scenes import TableDetails
from app.features.live.seating import Seating
from app.game.records import names_in
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Component, Panel, handles
from app.ui.jobs import Job

if TYPE_CHECKING:
    from app.features.live.visit import Visit


class TableAction(StrEnum):
    SHARE = auto()
    SHOW_SEATS = auto()


class AtTable(Component):
    def __init__(self, visit: "Visit") -> None:
        self.visit = visit

    @handles(TableAction.SHARE, TableAction.SHOW_SEATS)
    def _open_panel(self, _intent: Intent) -> None:
        self.visit.app.open(TablePanel(self.visit))

    @handles(Action.REDRAW)
    def _catch_up(self, _intent: Intent) -> None:
        """The page redraws when it comes back into view, and when another tab has stored a game."""
        self.visit.catch_up_with_store()
        self.visit.relays.check_lines()

    def standing_job(self) -> Job:
        return Job(self.visit.stay)

    def hidden_title(self) -> str:
        copy = self.visit.copy
        return _("Your turn") if copy.turn in copy.own_seats else ""


class TablePanel(Panel):
    def __init__(self, visit: "Visit") -> None:
        self._visit, self._seating, self._link_box = visit, Seating(visit), LinkBox(visit)
        self.add_ons = (self._seating, *self._link_box.add_ons)

    @property
    def title(self) -> str:
        return _("Shared table")

    def scene(self) -> TableDetails:
        status, connection = connection_line(self._visit, names_away=False)
        return TableDetails(
            rules=words.rules_in_force(self._visit.copy.table.invitation.first_game),
            status=status,
            connection=connection,
            seats=self._seating.rows(),
            invitation=self._link_box.scene(),
        )


def connection_line(visit: "Visit", names_away: bool) -> tuple[str, str]:
    """The words for how this device is connected, and how good that is."""
    status, away = visit.relays.status, visit.relays.away_seats
    if away and names_away:
        names = names_in(visit.copy.table.record)
        return words.away([names[seat] for seat in away]), "unsure"
    looks = {Status.ONLINE: "good", Status.UNREACHABLE: "bad"}
    return words.status(status), looks.get(status, "unsure")
