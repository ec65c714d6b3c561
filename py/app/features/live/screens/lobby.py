"""A table with a free seat, or one at which this device has none for sure."""

from app.features.live.screens import words
from app.features.live.screens.at_table import AtTable
from app.features.live.screens.scenes import Lobby, LobbyButton, SitForm, Welcome
from app.features.live.screens.seating import Seating
from app.features.live.screens.sharing import LinkBox
from app.screens.app import App
from app.screens.person_form import PersonPanel
from app.text.language import _
from app.text.phrases import Name, fill
from app.text.players import isolated
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Line
from engine.names import clean_name


class LobbyScreen(Screen):
    state = "lobby"
    is_in_game = True

    def __init__(self, app: App, at_table: AtTable, name: str) -> None:
        self._app, self._session = app, at_table.session
        self.house = self._session.snapshot.table.invitation.first_game.rules.house
        self._at_table, self._seating = at_table, Seating(app, self._session)
        self._link_box = LinkBox(app, self._session, at_table.show_panel)
        self._has_guide = app.settings.is_newcomer
        self._name = self._typed = name or app.settings.own_name
        """What the field for a name was last given, and what has been typed in it since."""
        self.add_ons = (at_table, self._seating, self._link_box)

    @property
    def fragment(self) -> str:
        now = self._session.snapshot
        is_saved = now.save_key and self._app.games.is_saved(now.save_key)
        return "" if is_saved else now.table.to_link()

    @handles("live.type_name")
    def _note_name(self, value: str) -> None:
        self._typed = clean_name(value)

    @handles("live.pick_face")
    def _pick_face(self) -> None:
        def save(name: str) -> None:
            self._name = self._typed = name

        self._name = self._typed
        self._app.stack.open(PersonPanel(self._app, self._typed, save))

    @handles("live.watch")
    def _watch(self) -> None:
        self._session.watch(is_watching=True)

    @handles("live.withdraw")
    def _withdraw(self) -> None:
        self._session.withdraw_request()

    @handles("live.seat_another")
    def _seat_another(self) -> None:
        self._session.seat_another()

    @handles("leave")
    def _leave(self) -> None:
        self._app.go_home()
        self._session.leave_lobby()

    @handles("back")
    def _go_back(self) -> None:
        """A host who only goes back keeps the seat, since the link may be on its way to a guest."""
        now = self._session.snapshot
        self._app.go_home()
        if not now.table.is_host(now.device):
            self._session.leave_lobby()

    def scene(self) -> Lobby:
        now = self._session.snapshot
        status, connection = words.connection(now)
        is_closed = now.table.is_closed_to(now.device)
        is_guest = not (is_closed or now.own_seats or now.lent_seats)
        afterword = self._link_box.invite_box() if now.own_seats else Welcome(self._has_guide)
        return Lobby(
            title=_("Poker Drunkard") if is_guest else self._at_table.title,
            is_guest=is_guest,
            headline=self._headline(),
            rules=words.rules_in_force(now.table.invitation.first_game),
            hint=self._hint(),
            status=status,
            connection=connection,
            seats=() if is_closed else self._seating.rows(),
            afterword=None if is_closed else afterword,
            advice=None if is_closed else self._link_box.advice(),
            next_step=self._next_step(),
        )

    @property
    def _is_unconfirmed(self) -> bool:
        """Whether this device has only claimed its seat, at a table that has players to ask."""
        now = self._session.snapshot
        return bool(now.own_seats) and not now.is_seated and bool(now.table.players)

    def _headline(self) -> str:
        now = self._session.snapshot
        table, free = now.table, now.table.free_seats
        if table.is_deserted:
            return _("Everyone has left this table")
        if (seat := now.asked_seat) is not None:
            if not now.is_present(seat):
                return _("Waiting for a connection")
            return fill(_("Waiting to hear from {names}"), names=words.player_name(table, seat))
        if self._is_unconfirmed:
            players = [n for n, seat in enumerate(table.seats) if seat.owner in table.players]
            return fill(_("Waiting to hear from {names}"), names=words.names_at(table, players))
        if now.own_seats and free:
            return words.waiting_for_players(table)
        if now.own_seats:
            return _("Waiting to hear from the others")
        if free and (hosts := [seat.name for seat in table.seats if seat.is_person and seat.name]):
            return fill(_("{name} invites you to play"), name=Name(isolated(hosts[0])))
        if free:
            return _("You are invited to play")
        return _("A bot is playing for you") if now.lent_seats else _("The table is full")

    def _hint(self) -> str:
        now = self._session.snapshot
        if now.table.is_closed_to(now.device):
            return _("Ask for a new link, or start a game of your own.")
        if now.asked_seat is not None:
            return _("The seat is yours once its player agrees, or is seen to be away.")
        if not self._is_unconfirmed:
            return ""
        if words.advice(now):
            return _("Send your link, and open the one that comes back.")
        return _("You get your cards once it is clear that the seat is free.")

    def _next_step(self) -> SitForm | LobbyButton | None:
        now = self._session.snapshot
        if now.table.is_closed_to(now.device):
            return None
        if now.asked_seat is not None:
            return LobbyButton(self._withdraw, "", _("Cancel"), "")
        if now.table.free_seats and now.own_seats:
            return LobbyButton(self._seat_another, "", _("Another player on this device"), "")
        if now.table.free_seats:
            label = _("Connecting…") if now.wants_seat else _("Sit down")
            avatar = self._app.people.avatar(self._typed)
            return SitForm(self._name, avatar, _("Your name"), label)
        if lent := now.lent_seats:
            label = _("Take my seat back")
            return LobbyButton(self._seating.take_over, str(lent[0]), label, "primary")
        return None if now.own_seats else LobbyButton(self._watch, "", _("Watch"), "primary")

    def announcements(self) -> tuple[Line, ...]:
        return (Line(self._headline(), self._headline()),)
