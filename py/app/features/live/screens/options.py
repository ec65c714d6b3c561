"""A table's name on this device, its running score and past games, and its removal."""

from collections.abc import Sequence

from app.features.live.screens import words
from app.features.live.screens.rows import players_at
from app.features.live.screens.scenes import TableOptions
from app.features.live.screens.turn_calls import Notifying
from app.features.live.session.lasting import LastingTable, LastingTables
from app.screens.app import App
from app.screens.games import FinishedGames
from app.screens.panels import Confirmation
from app.text.language import _, deferred
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, Question, working
from engine.names import clean_name

_NOT_RENAMED = deferred("This browser’s storage is full or blocked, so the name was not kept.")


class TableOptionsPanel(Panel):
    add_ons: Sequence[FinishedGames | Notifying]

    def __init__(self, app: App, tables: LastingTables, table_id: str) -> None:
        self._app, self._tables, self._id = app, tables, table_id
        self._table: LastingTable | None = None
        self._games, self._notifying = FinishedGames(app), Notifying(app)
        self.add_ons = (self._games, self._notifying)

    @property
    def title(self) -> str:
        return words.title(self._table.table, self._table.note.name) if self._table else ""

    async def run(self) -> None:
        await self._tables.read()
        if (table := self._tables.by_id.get(self._id)) is None:  # Another tab has removed it.
            self._app.stack.back()
            return
        finished = [save for save in table.saves if save.record.is_finished]
        finished.sort(key=lambda save: (-save.table.game, save.id))
        await self._games.show(finished)
        self._table = table

    @handles("live.name_table")
    def _rename(self, intent: Intent) -> None:
        if self._tables.notes.change({self._id: {"name": clean_name(intent.form["name"])}}):
            self._app.stack.back()
        else:
            self._app.notify(_NOT_RENAMED)

    @handles("live.ask_to_remove")
    def _ask_to_remove(self, _intent: Intent) -> None:
        def question() -> Question:
            return Question(words.removal_warning(), _("Remove"), _("Keep it"), self.title)

        def remove() -> None:
            self._app.stack.close_panels()
            self._app.handle(Intent("live.remove_table", self._id))

        self._app.stack.open(
            Confirmation(self._app, deferred("Remove this table?"), question, remove)
        )

    def scene(self) -> TableOptions | Progress:
        if not (listed := self._table):
            return working()
        wins = listed.replica.running_score
        players = players_at(self._app, listed, wins) if wins else []
        games = self._games.scene()
        note = "" if games.rows else _("No game has been finished here yet.")
        return TableOptions(
            name=listed.note.name,
            wins=tuple(player._replace(wins=False) for player in players),
            games=games._replace(note=note),
            notify=self._notifying.scene(),
        )
