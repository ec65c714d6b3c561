"""A table with a free seat, or one at which this device has none for sure."""

from app.features.live.screens import words
from app.features.live.screens.details import HasDetails
from app.features.live.screens.scenes import Lobby, LobbyButton, SitForm, TermsForm, Welcome
from app.features.live.screens.seating import Seating, ask_for_name
from app.features.live.screens.sharing import LinkBox
from app.features.live.table.table import Table
from app.screens.app import App
from app.screens.person_form import PersonPanel
from app.text.language import N_, _
from app.text.phrases import Name, fill
from app.text.players import isolated, way_name
from app.ui.actions import handles
from app.ui.components import Panel, Screen
from app.ui.scenes import Line, Option
from engine.names import clean_name
from engine.rules import WAYS
from engine.shared_player import Player


class TermsPanel(Panel):
    heading = N_("What to play")

    def __init__(self, table: Table) -> None:
        self._table = table

    @handles("live.way")
    def _set_way(self, value: str) -> None:
        deals = 1 if value == "team" else self._table.shared.terms.deals
        self._table.do(Player.set_terms, value, deals)

    @handles("live.deals")
    def _set_deals(self, value: str) -> None:
        self._table.do(Player.set_terms, self._table.shared.terms.way, int(value))

    def scene(self) -> TermsForm:
        _changes, way, deals = self._table.shared.terms
        lengths = {1: _("Single deal")}
        if way != "team":
            lengths[len(self._table.shared.seats)] = _("Match")
        return TermsForm(
            tuple(Option(self._set_way, w, way_name(w), w == way) for w in reversed(WAYS)),
            tuple(Option(self._set_deals, str(n), t, n == deals) for n, t in lengths.items()),
        )


class LobbyScreen(Screen):
    state = "lobby"
    is_in_game = True

    def __init__(self, app: App, table: Table, at_table: HasDetails) -> None:
        self._app, self._table, self.house = app, table, table.shared.seating.rules.house
        self._seating, self._link_box = Seating(app, table), LinkBox(app, table)
        self._has_guide = app.settings.is_newcomer
        typed_while_loading = clean_name(app.device.setup_form.get("guest", ""))
        self._name = self._typed = typed_while_loading or app.settings.own_name
        """What the field for a name was last given, and what has been typed in it since."""
        self.add_ons = (at_table, self._seating, self._link_box)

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
        """A watcher hears only what is said from now on."""
        self._table.is_watching = True
        self._table.change(shown={d: said.number for d, said in self._table.reactions.items()})

    @handles("live.withdraw")
    def _withdraw(self) -> None:
        self._table.request = None
        self._table.change()

    @handles("live.seat_another")
    def _seat_another(self) -> None:
        ask_for_name(self._app, self._table, None)

    @handles("live.terms")
    def _change_terms(self) -> None:
        self._app.stack.open(TermsPanel(self._table))

    @handles("live.leave")
    def _leave(self) -> None:
        """Back only goes back, and keeps the seat."""
        self._app.go_home()
        self._table.change(is_removed=True)

    def scene(self) -> Lobby:
        table, is_closed = self._table, self._table.shared.is_closed_to(self._table.device)
        afterword = self._link_box.invite_box() if table.own_seats else Welcome(self._has_guide)
        return Lobby(
            *words.connection(table),
            *self._headline(),
            title=words.own_title(table) if table.owned_seats else _("Poker Drunkard"),
            can_leave=bool(table.own_seats),
            rules=words.rules_in_force(table),
            can_change_rules=table.shared.is_host(table.device) and table.is_seated,
            uses_relays=not (table.plays_by_links or is_closed),
            seats=() if is_closed else self._seating.rows(),
            afterword=None if is_closed else afterword,
            advice=None if is_closed else self._link_box.advice(),
            next_step=None if is_closed else self._next_step(),
        )

    def _headline(self) -> tuple[str, str]:
        """The headline, and any hint that goes below it."""
        table, shared, free = self._table, self._table.shared, self._table.shared.free_seats
        if shared.is_closed_to(table.device):
            hint = _("Ask for a new link, or start a game of your own.")
            return _("Everyone has left this table"), hint
        if table.request:
            hint = _("The seat is yours once its player agrees, or is seen to be away.")
            return words.waiting_for_seat(table, table.request.seats[0]), hint
        if table.own_seats and not table.is_seated and shared.players:
            hint = _("You get your cards once it is clear that the seat is free.")
            if words.advice(table):
                hint = _("Send your link, and open the one that comes back.")
            players = [n for n, seat in enumerate(shared.seats) if seat.owner in shared.players]
            names = words.names_at(shared, players)
            return fill(_("Waiting to hear from {names}"), names=names), hint
        if table.own_seats:
            others = _("Waiting to hear from the others")
            return words.waiting_for_players(shared) if free else others, ""
        if free and (hosts := [seat.name for seat in shared.seats if seat.is_person and seat.name]):
            return fill(_("{name} invites you to play"), name=Name(isolated(hosts[0]))), ""
        full = words.seat_elsewhere(table) or _("The table is full")
        return _("You are invited to play") if free else full, ""

    def _next_step(self) -> SitForm | LobbyButton | None:
        table = self._table
        if table.request:
            return LobbyButton(self._withdraw, "", _("Cancel"), "")
        if table.shared.free_seats and table.own_seats:
            return LobbyButton(self._seat_another, "", _("Another player on this device"), "")
        if table.shared.free_seats:
            label = _("Connecting…") if table.wants_seat else _("Sit down")
            return SitForm(self._name, self._app.people.avatar(self._typed), _("Your name"), label)
        if lent := table.lent_seats:
            label = _("Take my seat back")
            return LobbyButton(self._seating.take_over, str(lent[0]), label, "primary")
        return None if table.own_seats else LobbyButton(self._watch, "", _("Watch"), "primary")

    def announcements(self) -> tuple[Line, ...]:
        return (Line(headline := self._headline()[0], headline),)
