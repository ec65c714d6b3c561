"""A table's name on this device, its running score and past games, and its removal."""

from collections.abc import Sequence

from app.features.live.screens import words
from app.features.live.screens.rows import players_at
from app.features.live.screens.scenes import TableOptions
from app.features.live.screens.turn_calls import Notifying
from app.features.live.session.lasting import LastingTable, LastingTables
from app.features.live.session.saves import TableSave
from app.screens.app import App
from app.screens.games import ROWS_AT_A_TIME, GameList, GameRow, game_row
from app.screens.panels import Confirmation
from app.slices import in_slices
from app.text.language import _, deferred
from app.text.players import only_one
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, Question, working
from engine.names import clean_name
from engine.work import each_of

_NOT_RENAMED = deferred("This browser’s storage is full or blocked, so the name was not kept.")


class TableOptionsPanel(Panel):
    add_ons: Sequence[Notifying]

    def __init__(self, app: App, tables: LastingTables, table_id: str) -> None:
        self._app, self._tables, self._id = app, tables, table_id
        self._table: LastingTable | None = None
        self._rows: list[GameRow] = []
        self._rows_wanted = ROWS_AT_A_TIME
        self._notifying = Notifying(app)
        self.add_ons = (self._notifying,)

    @property
    def title(self) -> str:
        return words.title(self._table.table, self._table.note.name) if self._table else ""

    @property
    def _finished(self) -> list[TableSave]:
        saves = self._table.saves if self._table else ()
        finished = (save for save in saves if save.record.is_finished)
        return sorted(finished, key=lambda save: (-save.table.game, save.id))

    async def run(self) -> None:
        await self._tables.read()
        if (table := self._tables.by_id.get(self._id)) is None:  # Another tab has removed it.
            self._app.stack.back()
            return
        self._table, app = table, self._app
        saves = self._finished[len(self._rows) : self._rows_wanted]
        self._rows += await in_slices(app.device, each_of(self._row, saves))

    def _row(self, save: TableSave) -> GameRow:
        return game_row(self._app, save, save.scores())

    @handles("live.name_table")
    def _rename(self, intent: Intent) -> None:
        if self._tables.notes.change({self._id: {"name": clean_name(intent.form["name"])}}):
            self._app.stack.back()
        else:
            self._app.notify(_NOT_RENAMED)

    @handles("more")
    def _list_more(self, _intent: Intent) -> None:
        self._rows_wanted += ROWS_AT_A_TIME
        self.start(self.run)

    @handles("open_game")
    def _replay(self, intent: Intent) -> None:
        from app.screens.replay import ReplayScreen

        app = self._app
        for save in self._finished:
            if save.id == intent.value and save.scores():
                app.stack.open(ReplayScreen(app, app.link_to(save), you=only_one(save.people)))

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
        note = "" if self._finished else _("No game has been finished here yet.")
        return TableOptions(
            name=listed.note.name,
            wins=tuple(player._replace(wins=False) for player in players),
            games=GameList(tuple(self._rows), len(self._finished) > self._rows_wanted, note),
            notify=self._notifying.scene(),
        )
