"""The way out of a messenger's browser: the page's link, to be opened in a real one."""

from collections.abc import Sequence
from typing import NamedTuple

from app.device import Device
from app.screens.sending import SendButtons, Sender
from app.text.language import N_
from app.ui.components import Panel


class OwnBrowser(NamedTuple):
    link: str
    buttons: SendButtons


class OwnBrowserPanel(Panel):
    heading = N_("Open in your browser")
    add_ons: Sequence[Sender]

    def __init__(self, device: Device) -> None:
        self._link, self._sender = device.address, Sender(device, lambda: device.address)
        self.add_ons = (self._sender,)

    def scene(self) -> OwnBrowser:
        return OwnBrowser(self._link, self._sender.scene())
