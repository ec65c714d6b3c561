"""A table at which each plays on their own device.

It has three parts, and each imports only those before it: `protocol`, `session` and `screens`.
"""

from collections.abc import Awaitable

from app.features.live.screens import words
from app.features.live.screens.add_ons import ResultNotes, StatusLine
from app.features.live.screens.first_screen import Tables
from app.features.live.screens.game import LiveGame
from app.features.live.screens.navigator import Navigator
from app.features.live.screens.options import TableOptionsPanel, ask_to_remove
from app.features.live.session.saves import TableSave
from app.screens.app import AddOn, App, Feature, Kind
from app.screens.home import HomeScreen
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import N_, _
from app.text.phrases import fill
from app.ui.actions import Form, handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import link

MOST_TABLES_OF_A_PERSON = 3


class TableGame(Kind):
    label, save_class, has_own_rows = N_("Shared table"), TableSave, True

    def __init__(self, app: App, navigator: Navigator) -> None:
        self.app, self._navigator = app, navigator

    def resume(self, save: Save) -> None:
        assert isinstance(save, TableSave)
        self._navigator.resume(save)

    def delete(self, save: Save) -> None:
        """To delete the game that is being played is to leave its table."""
        assert isinstance(save, TableSave)
        if save.is_finished:
            super().delete(save)
        else:
            ask_to_remove(self.app, save.table, self._navigator.remove)


class Live(Feature):
    def __init__(self, app: App) -> None:
        self.app, self._navigator = app, Navigator(app)
        self.kind, self.documents = TableGame(app, self._navigator), self._navigator.tables.notes

    @handles("live.invite")
    def _invite(self, form: Form) -> None:
        self._navigator.host(form)

    @handles("live.sit")
    def _sit(self, form: Form) -> None:
        """The lobby's form has a name. Until Python starts, the set-up form holds it as "guest"."""
        self._navigator.sit(form.get("guest", form.get("name", "")))

    @handles("live.open_table")
    def _open_table(self, value: str) -> Awaitable[None] | None:
        return self._navigator.open_listed(value)

    @handles("live.table_options")
    def _open_options(self, value: str) -> None:
        tables, remove = self._navigator.tables, self._navigator.remove
        self.app.stack.open(TableOptionsPanel(self.app, tables, value, remove))

    def add_to(self, screen: Screen) -> AddOn | None:
        at_table = self._navigator.at_table
        match screen:
            case HomeScreen():
                return Tables(self.app, self._navigator.tables)
            case PlayingScreen() if at_table:
                return StatusLine(self.app, at_table, screen)
            case ResultScreen(game=LiveGame() as game) if at_table:
                return ResultNotes(self.app, at_table, game)
        return None

    def open_link(self, text: str) -> bool:
        if is_invitation := link.is_invitation(keys := link.read(text)):
            self._navigator.open_link(keys)
        return is_invitation

    def buttons_about(self, subject: str) -> list[Button]:
        """The last table that this person has shared with each company of others."""
        latest, notes = dict[frozenset[str], Button](), self._navigator.tables.notes
        for save in self.app.games.latest:
            if isinstance(save, TableSave):
                company = frozenset(self.app.people.with_id(each).id for each in save.players)
                is_new = subject in company and company not in latest
                if is_new and not (note := notes.of(save.table.invitation.id)).is_removed:
                    label = fill(_("Table: {name}"), name=words.title(save.table, note.name))
                    latest[company] = Button(self._open_table, label, note.id)
        return list(latest.values())[:MOST_TABLES_OF_A_PERSON]
