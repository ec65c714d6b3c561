"""A visit to one table: it shows whichever screen the document calls for."""

from contextlib import nullcontext

from app.features.live.relays.service import TableService
from app.features.live.screens.details import HasDetails
from app.features.live.screens.game import LiveGame
from app.features.live.screens.lobby import LobbyScreen
from app.features.live.screens.seating import RequestPanel
from app.features.live.table.table import Change, Table
from app.screens.app import App
from app.screens.opening import LoadingScreen
from app.storage.saves import cards_key
from app.text.language import deferred
from app.ui.actions import handles
from app.ui.scenes import Page
from engine.shared_table import SharedTable

TABLE_REMOVED = deferred("The table has been removed.")
SECONDS_TO_SEE = 2
"""A card that someone at the table has not got by then is worth a reminder."""
IDLE_SECONDS = 600


class AtTable(HasDetails):
    """It passes from each of the table's screens to the next."""

    stays_active = True

    def __init__(self, app: App, service: TableService, table: Table) -> None:
        super().__init__(app, service, table)
        self._key = f"live:{table.id}"
        self._game: LiveGame | None = None
        self.quiet_for = 0
        """For how many seconds, at least, nothing has happened at the table."""

    def open(self, linked: SharedTable | None) -> None:
        """Only a reload comes back to a result that has been seen and left behind."""
        table, is_reload = self.table, self._app.current.key == self._key

        def enter() -> None:
            is_past = table.result and table.result.game != table.shared.game
            if is_past and table.has_seen_result and not is_reload:
                table.note(result="")
            table.note(is_removed=False)
            self._service.enter(table)
            table.merge(linked or table.shared)

        async def look_up() -> None:
            """The table may be known only from a finished game that an earlier release stored."""
            await self._app.games.load(cards_key(table.shared.record))
            enter()

        self._app.stack.show(LoadingScreen(table.shared.to_link(), self))
        if table.is_stored:
            enter()
        else:
            self.start(look_up)

    def deactivate(self) -> None:
        super().deactivate()
        self._service.leave(self.table)

    def follow(self, change: Change) -> None:
        """A replay or a puzzle that lies over the table's screen stays there."""
        app, table, panel = self._app, self.table, self._app.stack.panel
        if table.shared != change.before.shared or not self.is_working:
            self._note_activity()
        if isinstance(panel, RequestPanel) and panel.device not in table.requests:
            app.stack.back()
        with nullcontext() if self in app.stack.screen.with_add_ons() else app.stack.behind():
            if table.document.is_removed:
                app.go_home()
                app.notify(TABLE_REMOVED)
            else:
                self._choose_screen()
        if table.requests and self.is_active and not isinstance(app.stack.panel, RequestPanel):
            app.stack.open(RequestPanel(app, table, min(table.requests)))

    def _choose_screen(self) -> None:
        app, table, game = self._app, self.table, self.table.game
        if table.is_stored:
            app.current.enter(self._key)
        else:
            app.current.leave()
        if not game:
            self._game = None
            if not isinstance(app.stack.bottom, LobbyScreen):
                app.stack.show(LobbyScreen(app, table, self))
        elif self._game and self._game.is_showing(game):
            self._game.follow(game)
        else:
            self._game = LiveGame(app, table, game)
            app.play(self._game)

    @handles("reconnect")
    def _note_activity(self) -> None:
        async def count_quiet() -> None:
            for seconds in (SECONDS_TO_SEE, IDLE_SECONDS):
                await self._app.device.sleep(seconds)
                self.quiet_for = seconds
                self._app.refresh()

        if self.table.is_open:
            self.quiet_for = 0
            self.start(count_quiet)

    @property
    def fragment(self) -> str:
        return "" if self.table.is_saved else self.table.shared.to_link()

    def amend_page(self, page: Page) -> Page:
        """WebKit grants a page's first wake lock only after a tap, so it waits for "Sit down"."""
        table, seats = self.table, enumerate(self.table.shared.seats)
        others = {n for n, seat in seats if seat.is_person} - {*table.own_seats, *table.away_seats}
        has_company = others or not self._game
        is_awake = (table.own_seats or table.wants_seat) and self.quiet_for < IDLE_SECONDS
        return page._replace(stays_awake=page.stays_awake or bool(is_awake and has_company))
