"""A table at which each plays on their own device.

It has three parts, and each imports only those before it: `protocol`, `session` and `screens`.
"""

from app.features.live.screens import words
from app.features.live.screens.add_ons import ResultNotes, StatusLine
from app.features.live.screens.first_screen import Tables
from app.features.live.screens.game import LiveGame
from app.features.live.screens.navigator import Navigator
from app.features.live.screens.options import TableOptionsPanel, ask_to_remove
from app.features.live.session.saves import TableSave
from app.screens.app import AddOn, Kind
from app.screens.home import HomeScreen
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import N_, _
from app.text.phrases import fill
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import link
from engine.shared_table import SharedTable

MOST_TABLES_OF_A_PERSON = 3


class Live(Navigator, Kind):
    label, save_class, has_own_rows = N_("Shared table"), TableSave, True

    def resume(self, save: Save) -> None:
        assert isinstance(save, TableSave)
        self.app.current.enter(save.key)
        self.open_table(save.table)

    def delete(self, save: Save) -> None:
        """To delete the game that is being played is to leave its table."""
        assert isinstance(save, TableSave)
        if save.is_finished:
            super().delete(save)
        else:
            ask_to_remove(self.app, save.table, self.remove)

    @handles("live.table_options")
    def _open_options(self, value: str) -> None:
        self.app.stack.open(TableOptionsPanel(self.app, self.tables, value, self.remove))

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case HomeScreen():
                return Tables(self.app, self.tables)
            case PlayingScreen() if self.at_table:
                return StatusLine(self.app, self.at_table, screen)
            case ResultScreen(game=LiveGame() as game) if self.at_table:
                return ResultNotes(self.app, self.at_table, game)
        return None

    def open_link(self, text: str) -> bool:
        if is_invitation := link.is_invitation(keys := link.read(text)):
            (table := SharedTable.from_fields(keys)).record.check()
            self.open_table(table)
        return is_invitation

    def buttons_about(self, subject: str) -> list[Button]:
        """The last table that this person has shared with each company of others."""
        latest, notes = dict[frozenset[str], Button](), self.tables.notes
        for save in self.app.games.latest:
            if isinstance(save, TableSave):
                company = frozenset(self.app.people.with_id(each).id for each in save.players)
                is_new = subject in company and company not in latest
                if is_new and not (note := notes.of(save.table.invitation.id)).is_removed:
                    label = fill(_("Table: {name}"), name=words.title(save.table, note.name))
                    latest[company] = Button(self.open_listed, label, note.id)
        return list(latest.values())[:MOST_TABLES_OF_A_PERSON]
