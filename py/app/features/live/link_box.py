"""The table's link, with its buttons and its QR code."""

from typing import TYPE_CHECKING

from app.features.live import words
from app.features.live.scenes import TableLink
from app.features.share.address import sharing_address
from app.features.share.qr import QrDrawer
from app.features.share.sender import Sender

if TYPE_CHECKING:
    from app.features.live.visit import Visit


class LinkBox:
    """The link holds all that this device knows, so it both invites and carries a move."""

    def __init__(self, visit: "Visit") -> None:
        device = visit.app.device
        self._visit = visit
        self._address = sharing_address(device.address, device.public_address)
        self._sender, self._drawer = Sender(device, self._link), QrDrawer(device, self._link)
        self.add_ons = self._sender, self._drawer

    def _link(self) -> str:
        return self._address.url + self._visit.copy.table.to_link()

    def scene(self) -> TableLink:
        return TableLink(
            link=self._link(),
            advice=words.advice(self._visit.relays.status),
            is_private=not self._address.is_public,
            buttons=self._sender.scene(),
            code=self._drawer.latest,  # A stale link does no harm, and the code doesn't blink.
        )
