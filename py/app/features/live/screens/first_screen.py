"""The tables on the first screen. It listens to them, and is seen at none."""

import asyncio
from functools import partial

from app.features.live.protocol.listening import Listening
from app.features.live.screens.rows import table_row
from app.features.live.screens.scenes import TableRow
from app.features.live.screens.turn_calls import call_to_turn
from app.features.live.session.lasting import LastingTable, LastingTables
from app.screens.app import AddOn, App, Shortcuts
from app.slices import in_slices
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Component
from app.ui.scenes import Page
from engine.work import each_of

CALL_AFTER_SECONDS = 1
"""By then a tab that is at the table has stored the card, and that tab does the calling."""


class TableList(Component):
    """It stays connected while a panel or a puzzle covers the first screen."""

    stays_active = True

    def __init__(self, app: App, tables: LastingTables) -> None:
        self._app, self.tables = app, tables
        self.rows: tuple[TableRow, ...] = ()
        self._news = asyncio.Event()
        self._table_ids: set[str] = set()

    @property
    def listened_to(self) -> list[LastingTable]:
        today = self._app.device.now().date()
        return [table for table in self.tables.latest_first() if table.is_listened_to(today)]

    async def show(self) -> None:
        """The tables at which it is the player's turn come first."""
        wording = each_of(partial(table_row, self._app), self.tables.latest_first())
        rows = await in_slices(self._app.device, wording)
        self.rows = tuple(sorted(rows, key=lambda row: row.state != "turn"))
        self._app.refresh()

    async def read(self) -> None:
        """The tables with a game on are shown first, since the archive may be slow to read."""
        tables = self.tables
        for read in (tables.read,) if self.rows else (tables.read_unfinished, tables.read):
            await read()
            await self.show()
        if (table_ids := {table.id for table in self.listened_to}) != self._table_ids:
            self._table_ids = table_ids
            self.start(self._listen)

    @handles("reconnect")
    def _reconnect(self) -> None:
        """A phone that has slept may hold connections that are gone."""
        self.start(self._listen)

    def amend_page(self, page: Page) -> Page:
        has_turn = any(row.state == "turn" for row in self.rows)
        return page._replace(title=_("Your turn")) if has_turn else page

    async def _listen(self) -> None:
        replicas = [table.replica for table in self.listened_to]
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(Listening(self._app.device, replicas, self._news.set).run())
            while await self._news.wait():
                self._news.clear()
                were_due = {row.key for row in self.rows if row.state == "turn"}
                self.tables.keep_heard(self.listened_to)
                await self.show()
                if now_due := {row.key for row in self.rows if row.state == "turn"} - were_due:
                    tasks.create_task(self._call_to(now_due))

    async def _call_to(self, table_ids: set[str]) -> None:
        if self._app.device.is_hidden:
            await self._app.device.sleep(CALL_AFTER_SECONDS)
            await self.tables.read_unfinished()
            for each in filter(None, map(self.tables.by_id.get, table_ids)):
                stored, heard = each.stored, each.table
                if (stored.position, stored.free_seats) != (heard.position, heard.free_seats):
                    call_to_turn(self._app, heard)


class Tables(AddOn):
    watches_store = True

    def __init__(self, app: App, tables: LastingTables) -> None:
        self._list = TableList(app, tables)
        self.add_ons = (self._list,)

    async def run(self) -> None:
        await self._list.read()

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        return home._replace(games=(*self._list.rows, *home.games))
