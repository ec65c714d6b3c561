"""Handing a text to another app."""

from collections.abc import Callable
from enum import StrEnum, auto

from app.device import Device
from app.features.share.scenes import SendButtons
from app.text.language import _, later
from app.ui.actions import Intent
from app.ui.components import Component, handles


class SendAction(StrEnum):
    SEND = auto()
    COPY = auto()


class Sender(Component):
    """The Copy and Send buttons, as an add-on to any panel that has a text for them."""

    def __init__(self, device: Device, text: Callable[[], str]) -> None:
        self._device, self._text = device, text
        self._copied = self._outcome = ""

    @handles(SendAction.SEND)
    async def _send(self, intent: Intent) -> None:
        if not await self._device.send(self._text()):
            await self._copy(intent)

    @handles(SendAction.COPY)
    async def _copy(self, _intent: Intent) -> None:
        text = self._text()
        is_copied = await self._device.copy(text)
        self._copied = text
        self._outcome = later("Copied") if is_copied else later("Select it and copy it")

    def scene(self) -> SendButtons:
        is_current = self._outcome and self._copied == self._text()
        return SendButtons(self._device.can_send, _(self._outcome) if is_current else "")
