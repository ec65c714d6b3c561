"""A table with a free seat, or one at which this device has none."""

from collections.abc import Hashable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from app.features.live import words
from app.features.live.at_table import AtTable, connection_line
from app.features.live.link_box import LinkBox
from app.features.live.scenes import Lobby, LobbyButton, SitForm
from app.features.live.seating import SeatAction, Seating
from app.text.language import _, ngettext
from app.ui.actions import Action, Intent
from app.ui.components import Screen, handles
from app.ui.scenes import Line
from engine.names import clean_name

if TYPE_CHECKING:
    from app.features.live.visit import Visit


class LobbyAction(StrEnum):
    SIT = auto()
    SEAT_ANOTHER = auto()


class LobbyScreen(Screen):
    state = "lobby"

    def __init__(self, visit: "Visit") -> None:
        self.visit, self._app, self._copy = visit, visit.app, visit.copy
        self._seating, self._link_box = Seating(visit), LinkBox(visit)
        self.add_ons = (AtTable(visit), self._seating, *self._link_box.add_ons)

    @property
    def fragment(self) -> str:
        games = self._app.saved_games
        is_saved = games.current.id and games.current.id not in games.unsaved
        return "" if is_saved else self._copy.table.to_link()

    @property
    def house(self) -> str:
        return self._copy.table.invitation.first_game.rules.house

    @property
    def offer(self) -> Hashable:
        return self._copy.own_seats, self._copy.lent_seats

    @handles(LobbyAction.SIT)
    def _sit(self, intent: Intent) -> None:
        if not self._copy.own_seats:
            self._app.settings.own_name = clean_name(intent.form["name"])
            self.visit.sit()

    @handles(LobbyAction.SEAT_ANOTHER)
    def _seat_another(self, _intent: Intent) -> None:
        self.visit.sit()

    @handles(Action.LEAVE, Action.BACK)
    def _leave(self, _intent: Intent) -> None:
        self._app.go_home()

    def scene(self) -> Lobby:
        status, connection = connection_line(self.visit, names_away=False)
        return Lobby(
            headline=self._headline(),
            rules=words.rules_in_force(self._copy.table.invitation.first_game),
            status=status,
            connection=connection,
            seats=self._seating.rows(),
            invitation=self._link_box.scene(),
            next_step=self._next_step(),
        )

    def _headline(self) -> str:
        copy, free = self._copy, len(self._copy.table.free_seats)
        if not free:
            return _("A bot is playing for you") if copy.lent_seats else _("The table is full")
        if not copy.own_seats:
            return _("You are invited to play")
        waiting = ngettext("Waiting for {n} more player", "Waiting for {n} more players", free)
        return waiting.format(n=free)

    def _next_step(self) -> SitForm | LobbyButton | None:
        copy = self._copy
        if copy.table.free_seats and copy.own_seats:
            return LobbyButton(LobbyAction.SEAT_ANOTHER, "", _("Another player on this device"), "")
        if copy.table.free_seats:
            label = _("Connecting…") if self.visit.wants_seat else _("Sit down")
            return SitForm(self._app.settings.own_name, _("Your name"), label)
        if lent := copy.lent_seats:
            return LobbyButton(
                SeatAction.TAKE_OVER, str(lent[0]), _("Take my seat back"), "primary"
            )
        return None

    def announcements(self) -> tuple[Line, ...]:
        return (Line(self._headline(), self._headline()),)
