"""What tables add to the first screen."""

from collections.abc import Sequence

from app.features.live.screens.table_list import TableList
from app.features.live.session.lasting import LastingTables
from app.screens.app import AddOn, App, Shortcuts
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Component


class Listener(Component):
    """It stays connected while a panel or a puzzle covers the first screen."""

    stays_active = True

    def __init__(self, table_list: TableList) -> None:
        self._list = table_list
        self._table_ids: set[str] = set()

    def follow_list(self) -> None:
        if (table_ids := {table.id for table in self._list.listened_to}) != self._table_ids:
            self._table_ids = table_ids
            self.start(self._list.listen)

    @handles("reconnect")
    def _reconnect(self) -> None:
        """A phone that has slept may hold connections that are gone."""
        if self._table_ids:
            self.start(self._list.listen)

    def hidden_title(self) -> str:
        return _("Your turn") if any(row.state == "turn" for row in self._list.rows) else ""


class Tables(AddOn):
    watches_store = True
    add_ons: Sequence[Listener]

    def __init__(self, app: App, tables: LastingTables) -> None:
        self._list = TableList(app, tables)
        self.add_ons = (Listener(self._list),)

    async def run(self) -> None:
        """The tables with a game on are shown first, since the archive may be slow to read."""
        tables = self._list.tables
        for read in (tables.read,) if self._list.rows else (tables.read_unfinished, tables.read):
            await read()
            await self._list.show(tables.latest_first())
        self.add_ons[0].follow_list()

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        return home._replace(games=(*self._list.rows, *home.games))
