"""What every screen of a table has: the session, the table's link, and its panel."""

from collections.abc import Sequence

from app.device import Device
from app.features.live.protocol.relays import Status
from app.features.live.screens import words
from app.features.live.screens.scenes import TableDetails, TableLink
from app.features.live.screens.seating import Seating
from app.features.live.session.session import Session
from app.game.local import LocalGame
from app.screens.app import App
from app.screens.sending import QrCode, Sender
from app.text.language import N_, _, deferred
from app.ui.actions import Intent, handles
from app.ui.components import Component, Panel


class LinkBox(Component):
    """The link holds all that this device knows, so it both invites and carries a move."""

    add_ons: Sequence[Sender]

    def __init__(self, device: Device, session: Session) -> None:
        self._session = session
        self._sender = Sender(device, self._link)
        self.add_ons = (self._sender,)

    @handles("live.try_again")
    def _try_again(self, _intent: Intent) -> None:
        self._session.reconnect()

    def _link(self) -> str:
        return self._sender.address + self._session.snapshot.table.to_link()

    def scene(self) -> TableLink:
        now = self._session.snapshot
        return TableLink(
            link=self._link(),
            advice=words.advice(now),
            can_retry=now.status is Status.UNREACHABLE and not now.needs_update,
            offers_update=now.needs_update,
            is_private=not self._sender.is_public,
            buttons=self._sender.scene(),
            code=QrCode(self._link()),
        )


_NOW_ALONE = deferred("You now play against bots. The shared table waits under “Unfinished”.")


class AtTable(Component):
    """One of these passes from each of a table's screens to the next, and keeps it connected."""

    stays_active = True

    def __init__(self, app: App, session: Session) -> None:
        self._app, self.session = app, session

    async def run(self) -> None:
        await self.session.run()

    @handles("share")
    def open_panel(self, _intent: Intent) -> None:
        self.session.reconnect()
        self._app.stack.open(TablePanel(self._app, self.session))

    @handles("redraw")
    def _catch_up(self, _intent: Intent) -> None:
        """The page redraws when it comes back into view, and when another tab has stored a game."""
        self.session.catch_up()

    @handles("reconnect")
    def _reconnect(self, _intent: Intent) -> None:
        self.session.reconnect()

    def hidden_title(self) -> str:
        return _("Your turn") if self.session.snapshot.has_turn else ""

    def keeps_awake(self) -> bool:
        """WebKit grants a page's first wake lock only after a tap, so it waits for "Sit down"."""
        now = self.session.snapshot
        others = {n for n, seat in enumerate(now.table.seats) if seat.is_person} - {*now.own_seats}
        has_company = not now.game or bool(others - {*now.away_seats})
        return bool(now.own_seats or now.wants_seat) and has_company and not now.is_idle


class TablePanel(Panel):
    heading = N_("Shared table")
    add_ons: Sequence[Seating | LinkBox]

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._seating, self._link_box = Seating(app, session), LinkBox(app.device, session)
        self.add_ons = (self._seating, self._link_box)

    @handles("live.finish_alone")
    def _finish_alone(self, _intent: Intent) -> None:
        if self._session.snapshot.can_finish_alone:
            record = self._session.snapshot.game_against_bots("medium")
            self._app.play(LocalGame.begin(self._app, record, "link", awaits_first_card=True))
            self._app.notify(_NOW_ALONE)

    def scene(self) -> TableDetails:
        now = self._session.snapshot
        status, connection = words.connection(now)
        return TableDetails(
            rules=words.rules_in_force(now.table.invitation.first_game),
            status=status,
            connection=connection,
            can_finish_alone=now.can_finish_alone,
            seats=self._seating.rows(),
            invitation=self._link_box.scene(),
        )
