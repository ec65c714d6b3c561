"""The table's link, with its buttons and its QR code."""

from collections.abc import Sequence

from app.device import Device
from app.features.live.protocol.relays import Status
from app.features.live.screens import words
from app.features.live.screens.scenes import TableLink
from app.features.live.session.session import Session
from app.screens.qr import QrCode
from app.screens.sending import Sender
from app.ui.actions import Intent, handles
from app.ui.components import Component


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
