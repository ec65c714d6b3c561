"""A table at which each plays on their own device.

It has three parts, and each imports only those before it: `table`, `relays` and `screens`.
"""

from dataclasses import replace
from functools import partial

from app.features.live.relays.service import TableService
from app.features.live.screens import news, words
from app.features.live.screens.add_ons import ResultNotes, StatusLine
from app.features.live.screens.at_table import TABLE_REMOVED, AtTable
from app.features.live.screens.calls import Calls
from app.features.live.screens.details import TableOptionsPanel
from app.features.live.screens.game import LastCards, LiveGame
from app.features.live.screens.rows import Rows
from app.features.live.table.saves import TableSave
from app.features.live.table.table import Change, Table
from app.screens.app import BRING_BACK, AddOn, App, Feature, Kind, Repeat
from app.screens.games import detail_line
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.screens.setup import read_form
from app.slices import in_slices
from app.storage.saves import Save
from app.text.language import N_, _, deferred
from app.text.phrases import fill
from app.ui.actions import Form, handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import link
from engine.invitation import Invitation
from engine.names import clean_name
from engine.rules import HUMAN, ROBOT
from engine.shared_player import Player
from engine.shared_reading import read_table
from engine.shared_table import SharedTable

MOST_TABLES_OF_A_PERSON = 3


class Live(Feature, Kind):
    label, save_class = N_("Shared table"), TableSave

    def __init__(self, app: App) -> None:
        self.app, self._service = app, TableService(app, self._follow)
        self.documents = self._service.documents
        self._service.documents.adopted = self._look_again
        self._calls, self._last_cards = Calls(app, self._service, self._go_to), LastCards(app)
        self.add_ons = (self._service, self._calls, self._last_cards, Rows(app, self._service))
        self._at_table: AtTable | None = None
        """The table that was last opened. It is on the stack for as long as it is active."""

    async def run(self) -> None:
        await in_slices(self.app.device, self._service.read())
        self._calls.count_turns()

    @handles("redraw")
    def _look_again(self) -> None:
        self.start(self.run)

    def _follow(self, table: Table, change: Change) -> None:
        news.tell(self.app, table, change, self._go_to)
        self._calls.follow(table, change)
        self._last_cards.follow(table)
        if self._at_table and self._at_table.table is table and table.is_open:
            self._at_table.follow(change)
        self.app.refresh()

    # Going to a table

    @handles("live.invite")
    def _host(self, form: Form) -> None:
        """A table is one deal of Choice, unless the host has just picked another way or length.

        If the form leaves no seat for a guest, all of its seats are open.
        """
        picked = {name: form[name] for name in form.get("picked", "").split()}
        record = read_form({**form, "way": "choice", "length": "deal", **picked})
        name = record.names[record.people[0]] if record.people else ""
        if len(record.people) < 2:
            record = replace(record, seats=(HUMAN,) * len(record.seats))
        if ROBOT in record.seats:
            self.app.notify(deferred("The Robot plays only on this device. Seat another bot."))
            return
        shared = SharedTable.empty(Invitation.new(record.settings()))
        if table := self._service.find(shared.invitation.id, shared):
            self.app.stack.keep_active(self)
            table.do(Player.sit, name or self.app.settings.own_name, is_host=True)
            self._go_to(table)

    def open_link(self, text: str) -> bool:
        if link.is_invitation(keys := link.read(text)):
            shared = read_table(keys)
            self._go_to(self._service.find(shared.invitation.id, shared), shared)
        return link.is_invitation(keys)

    @handles("live.open_table")
    def _open_listed(self, value: str) -> None:
        self._go_to(self._service.find(value))

    def reopen(self, document_id: str) -> None:
        table = self._service.find(document_id)
        self._go_to(table if table and not table.document.is_removed else None)

    def _go_to(self, table: Table | None, linked: SharedTable | None = None) -> None:
        stack = self.app.stack
        stack.keep_active(self)
        if not table:
            self.app.go_home()
        elif self._at_table and self._at_table.is_active and self._at_table.table is table:
            stack.show(stack.bottom)
            table.merge(linked or table.shared)
        else:
            self._at_table = AtTable(self.app, self._service, table)
            self._at_table.open(linked)

    @handles("live.sit")
    def _sit(self, form: Form) -> None:
        """The press may have come before Python has started, when the name's field is "guest"."""
        if self._at_table and self._at_table.is_active and not self._at_table.table.own_seats:
            self.app.settings.own_name = clean_name(form.get("guest", form.get("name", "")))
            self._at_table.table.wants_seat = True
            self._at_table.table.change()

    # Elsewhere in the game

    @handles("live.table_options")
    def _open_options(self, value: str) -> None:
        if table := self._service.find(value):
            self.app.stack.open(TableOptionsPanel(self.app, table, partial(self._remove, table)))

    def _remove(self, table: Table) -> None:
        self.app.stack.close_panels()
        table.change(is_removed=True)
        self.app.offer(TABLE_REMOVED, BRING_BACK, partial(self._go_to, table))

    async def repeat(self, last: Save) -> Repeat | None:
        table = self._service.find(last.table) if isinstance(last, TableSave) else None
        if not (table and table.is_listed):
            return None
        details = detail_line([_(self.label), words.running_score(table.shared)])
        return Repeat(partial(self._go_to, table), f"{words.title(table)} · {details}")

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case PlayingScreen(game=LiveGame()) if self._at_table:
                return StatusLine(self.app, self._at_table)
            case ResultScreen(game=LiveGame() as game) if self._at_table:
                return ResultNotes(self._at_table, game)
        return None

    def buttons_about(self, subject: str) -> list[Button]:
        """The tables at which this person has last played."""
        tables = filter(None, map(self._service.find, self._service.documents.keys()))
        buttons = []
        for table in sorted(tables, key=lambda each: -each.document.changed):
            ids = (self.app.people.with_id(each).id for each in table.document.people.values())
            if table.is_listed and subject in ids:
                label = fill(_("Table: {name}"), name=words.title(table))
                buttons.append(Button(self._open_listed, label, table.id))
        return buttons[:MOST_TABLES_OF_A_PERSON]
