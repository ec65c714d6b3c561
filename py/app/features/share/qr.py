"""Drawing a link's QR code, which takes long enough to wait until the rest is on screen."""

from collections.abc import Callable

from app.device import Device
from app.features.share.scenes import QrCode, qr_code
from app.ui.components import Component
from app.ui.jobs import Job


class QrDrawer(Component):
    """An add-on to any screen or panel that has a link to show."""

    def __init__(self, device: Device, link: Callable[[], str]) -> None:
        self._device, self._link = device, link
        self._drawn_link = ""
        self.latest: QrCode | None = None
        """It may be of an earlier link."""

    def job(self) -> Job | None:
        link = self._link()
        return Job(self._draw, link) if link != self._drawn_link else None

    async def _draw(self) -> None:
        await self._device.sleep(0)
        self._drawn_link = self._link()
        self.latest = qr_code(self._drawn_link)

    def scene(self) -> QrCode | None:
        return self.latest if self._drawn_link == self._link() else None
