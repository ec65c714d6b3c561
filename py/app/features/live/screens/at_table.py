"""What every screen of a table has: the session, the table's link, and its panel."""

from app.features.live.screens import words
from app.features.live.screens.scenes import TableDetails
from app.features.live.screens.seating import Seating
from app.features.live.screens.sharing import LinkBox
from app.features.live.screens.turn_calls import Notifying
from app.features.live.session.lasting import LastingTables
from app.features.live.session.session import Session
from app.screens.app import App
from app.text.language import _
from app.text.players import isolated
from app.ui.actions import handles
from app.ui.components import Component, Panel
from app.ui.scenes import Page


class AtTable(Component):
    """One of these passes from each of a table's screens to the next, and keeps it connected."""

    stays_active = True

    def __init__(self, app: App, session: Session, tables: LastingTables) -> None:
        self._app, self.session, self.tables = app, session, tables

    async def run(self) -> None:
        await self.session.run()

    @handles("share")
    def open_panel(self) -> None:
        self.show_panel()

    def show_panel(self) -> None:
        self.session.reconnect()
        self._app.stack.open(TablePanel(self._app, self))

    @property
    def title(self) -> str:
        name = self.tables.notes.of(self.session.snapshot.table.invitation.id).name
        return isolated(name) or _("Shared table")

    @handles("redraw")
    def _catch_up(self) -> None:
        """The page redraws when it comes back into view, and when another tab has stored a game."""
        self.session.catch_up()

    @handles("reconnect")
    def _reconnect(self) -> None:
        self.session.reconnect()

    def amend_page(self, page: Page) -> Page:
        """WebKit grants a page's first wake lock only after a tap, so it waits for "Sit down"."""
        now = self.session.snapshot
        others = {n for n, seat in enumerate(now.table.seats) if seat.is_person} - {*now.own_seats}
        has_company = not now.game or bool(others - {*now.away_seats})
        is_awake = bool(now.own_seats or now.wants_seat) and has_company and not now.is_idle
        title = _("Your turn") if now.has_turn else ""
        return page._replace(title=title, stays_awake=page.stays_awake or is_awake)


class TablePanel(Panel):
    def __init__(self, app: App, at_table: AtTable) -> None:
        self._app, self._at_table, self._session = app, at_table, at_table.session
        self._seating, self._notifying = Seating(app, self._session), Notifying(app)
        self._link_box = LinkBox(app, self._session, at_table.show_panel)
        self.add_ons = (self._seating, self._link_box, self._notifying)
        self.heading = lambda: at_table.title

    def scene(self) -> TableDetails:
        now = self._session.snapshot
        status, connection = words.connection(now)
        return TableDetails(
            rules=words.rules_in_force(now.table.invitation.first_game),
            status=status,
            connection=connection,
            watching=words.watching(now),
            listed_as=now.table.invitation.id if now.save_key else "",
            notify=self._notifying.scene() if now.own_seats else None,
            seats=self._seating.rows(),
            invitation=self._link_box.scene(),
        )
