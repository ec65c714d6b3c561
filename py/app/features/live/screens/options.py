"""A table's name on this device, its running score and past games, and its removal."""

from collections.abc import Awaitable, Callable

from app.features.live.protocol.merging import running_score
from app.features.live.screens import words
from app.features.live.screens.rows import players_at
from app.features.live.screens.scenes import TableOptions
from app.features.live.screens.turn_calls import Notifying
from app.features.live.session.lasting import LastingTable, LastingTables
from app.features.live.session.saves import TableSave
from app.screens.app import App
from app.screens.games import GameRows
from app.screens.panels import Confirmation
from app.storage.saves import Save
from app.text.language import _, deferred
from app.ui.actions import Form, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, Question, working
from engine.names import clean_name
from engine.shared_table import SharedTable

_NO_GAMES = deferred("No game has been finished here yet.")

Remove = Callable[[SharedTable], Awaitable[None]]


def ask_to_remove(app: App, table: SharedTable, remove: Remove, name: str = "") -> None:
    text = _(
        "You leave this table, and the others are told if a relay is in reach. "
        "Its finished games stay in Statistics."
    )
    question = Question(text, _("Remove"), _("Keep it"), words.title(table, name))

    def if_yes() -> Awaitable[None]:
        app.stack.close_panels()
        return remove(table)

    app.stack.open(Confirmation(app, _("Remove this table?"), question, if_yes))


class TableOptionsPanel(Panel):
    def __init__(self, app: App, tables: LastingTables, table_id: str, remove: Remove) -> None:
        self._app, self._tables, self._id, self._remove = app, tables, table_id, remove
        self._table: LastingTable | None = None
        self._games, self._notifying = GameRows(app, _NO_GAMES, self._has), Notifying(app)
        self.add_ons = (self._games, self._notifying)
        self.heading = lambda: words.title(t.table, t.note.name) if (t := self._table) else ""

    async def run(self) -> None:
        await self._tables.read()
        if not (table := self._tables.by_id.get(self._id)):  # Another tab has removed it.
            self._app.stack.back()
        self._table = table

    def _has(self, save: Save) -> bool:
        is_here = isinstance(save, TableSave) and save.table.invitation.id == self._id
        return is_here and save.is_finished

    @handles("live.name_table")
    def _rename(self, form: Form) -> None:
        self._tables.notes.change(self._id, name=clean_name(form["name"]))
        self._app.stack.back()

    @handles("live.ask_to_remove")
    def _ask_to_remove(self) -> None:
        if listed := self._table:
            ask_to_remove(self._app, listed.table, self._remove, listed.note.name)

    def scene(self) -> TableOptions | Progress:
        if not ((listed := self._table) and self._games.shown):
            return working()
        wins = running_score(listed.table)
        players = players_at(self._app, listed, wins) if wins else []
        return TableOptions(
            name=listed.note.name,
            wins=tuple(players),
            games=self._games.shown,
            notify=self._notifying.scene(),
        )
