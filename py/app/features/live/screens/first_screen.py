"""What tables add to the first screen. A device that has none imports no more than this."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from app.screens.add_ons import HomeAddOn
from app.screens.app import App
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Component
from app.ui.scenes import Scene

if TYPE_CHECKING:
    from app.features.live.screens.table_list import TableList


class Listener(Component):
    """It stays connected while a panel or a puzzle covers the first screen."""

    stays_active = True

    def __init__(self) -> None:
        self._list: TableList | None = None
        self._table_ids: set[str] = set()

    def listen_to(self, table_list: "TableList") -> None:
        self._list = table_list
        if (table_ids := {table.id for table in table_list.listened_to}) != self._table_ids:
            self._table_ids = table_ids
            self.start(table_list.listen)

    @handles("reconnect")
    def _reconnect(self, _intent: Intent) -> None:
        """A phone that has slept may hold connections that are gone."""
        if self._list and self._table_ids:
            self.start(self._list.listen)

    def hidden_title(self) -> str:
        has_turn = self._list and any(row.state == "turn" for row in self._list.rows)
        return _("Your turn") if has_turn else ""


class Tables(HomeAddOn):
    add_ons: Sequence[Listener]

    def __init__(
        self, app: App, is_shared: Callable[[Save], bool], make_list: Callable[[], "TableList"]
    ) -> None:
        self._app, self._is_shared, self._make_list = app, is_shared, make_list
        self._list: TableList | None = None
        self._listener = Listener()
        self.add_ons = (self._listener,)

    async def run(self) -> None:
        """The tables with a game on are shown first, since the archive may be slow to read."""
        if not self._list and any(map(self._is_shared, self._app.saved_games.unfinished())):
            self._list = self._make_list()
            await self._list.tables.read_unfinished()
            await self._list.show(self._list.tables.latest_first())
        games = (await self._app.library.read(quietly=True)).games
        if self._list or any(self._is_shared(game.save) for game in games):
            self._list = self._list or self._make_list()
            await self._list.tables.read()
            await self._list.show(self._list.tables.latest_first())
            self._listener.listen_to(self._list)

    def games(self) -> tuple[Scene, ...]:
        return self._list.rows if self._list else ()
