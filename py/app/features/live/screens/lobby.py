"""A table with a free seat, or one at which this device has none for sure."""

from collections.abc import Hashable, Sequence

from app.features.live.screens import words
from app.features.live.screens.at_table import AtTable, LinkBox
from app.features.live.screens.scenes import Lobby, LobbyButton, SitForm
from app.features.live.screens.seating import Seating
from app.screens.app import App
from app.text.cards import together
from app.text.language import _, ngettext
from app.text.phrases import fill
from app.ui.actions import Intent, handles
from app.ui.components import Screen
from app.ui.scenes import Line
from engine.names import clean_name


class OpeningScreen(Screen):
    """The page looks as if it were still loading while the table's stored games are read."""

    state = "loading"
    is_in_game = True

    def __init__(self, at_table: AtTable, link: str) -> None:
        self._link, self.add_ons = link, (at_table,)

    @property
    def fragment(self) -> str:
        return self._link

    def scene(self) -> None:
        return None


class LobbyScreen(Screen):
    state = "lobby"
    is_in_game = True
    add_ons: Sequence[AtTable | Seating | LinkBox]

    def __init__(self, app: App, at_table: AtTable) -> None:
        self._app, self._session = app, at_table.session
        self.house = self._session.snapshot.table.invitation.first_game.rules.house
        self._seating, self._link_box = (
            Seating(app, self._session),
            LinkBox(app.device, self._session),
        )
        self.add_ons = (at_table, self._seating, self._link_box)

    @property
    def fragment(self) -> str:
        now = self._session.snapshot
        is_saved = now.save_id and now.save_id not in self._app.saved_games.unsaved
        return "" if is_saved else now.table.to_link()

    @property
    def offer(self) -> Hashable:
        return self._session.snapshot.own_seats, self._session.snapshot.lent_seats

    @handles("live.sit")
    def _sit(self, intent: Intent) -> None:
        if not self._session.snapshot.own_seats:
            self._app.settings.own_name = clean_name(intent.form["name"])
            self._session.sit()

    @handles("live.seat_another")
    def _seat_another(self, _intent: Intent) -> None:
        self._session.sit()

    @handles("leave")
    def _leave(self, _intent: Intent) -> None:
        self._app.go_home()
        self._session.leave_lobby()

    @handles("back")
    def _go_back(self, _intent: Intent) -> None:
        """A host who only goes back keeps the seat, since the link may be on its way to a guest."""
        now = self._session.snapshot
        self._app.go_home()
        if not now.table.is_host(now.device):
            self._session.leave_lobby()

    def scene(self) -> Lobby:
        now = self._session.snapshot
        status, connection = words.connection(now)
        is_closed = now.table.is_closed_to(now.device)
        return Lobby(
            headline=self._headline(),
            rules=words.rules_in_force(now.table.invitation.first_game),
            hint=self._hint(),
            status=status,
            connection=connection,
            seats=() if is_closed else self._seating.rows(),
            invitation=None if is_closed else self._link_box.scene(),
            next_step=self._next_step(),
        )

    @property
    def _is_unconfirmed(self) -> bool:
        """Whether this device has only claimed its seat, at a table that has players to ask."""
        now = self._session.snapshot
        return bool(now.own_seats) and not now.is_seated and bool(now.table.players)

    def _headline(self) -> str:
        now = self._session.snapshot
        table, free = now.table, len(now.table.free_seats)
        if table.is_deserted:
            return _("Everyone has left this table")
        if self._is_unconfirmed:
            players = [n for n, seat in enumerate(table.seats) if seat.owner in table.players]
            names = together([words.player_name(table, number) for number in players])
            return fill(_("Waiting to hear from {names}"), names=names)
        if now.own_seats and free:
            waiting = ngettext("Waiting for {n} more player", "Waiting for {n} more players", free)
            return waiting.format(n=free)
        if now.own_seats:
            return _("Waiting to hear from the others")
        if free:
            return _("You are invited to play")
        return _("A bot is playing for you") if now.lent_seats else _("The table is full")

    def _hint(self) -> str:
        now = self._session.snapshot
        if now.table.is_closed_to(now.device):
            return _("Ask for a new link, or start a game of your own.")
        if not self._is_unconfirmed:
            return ""
        if words.advice(now):
            return _("Send your link, and open the one that comes back.")
        return _("You get your cards once it is clear that the seat is free.")

    def _next_step(self) -> SitForm | LobbyButton | None:
        now = self._session.snapshot
        if now.table.is_closed_to(now.device):
            return None
        if now.table.free_seats and now.own_seats:
            return LobbyButton(self._seat_another, "", _("Another player on this device"), "")
        if now.table.free_seats:
            label = _("Connecting…") if now.wants_seat else _("Sit down")
            return SitForm(self._app.settings.own_name, _("Your name"), label)
        if lent := now.lent_seats:
            label = _("Take my seat back")
            return LobbyButton(self._seating.take_over, str(lent[0]), label, "primary")
        return None

    def announcements(self) -> tuple[Line, ...]:
        return (Line(self._headline(), self._headline()),)
