"""Handing a text to another app."""

from collections.abc import Awaitable, Callable
from enum import StrEnum, auto

from app.device import Device
from app.features.share.scenes import SendButtons
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Component, handles


class SendAction(StrEnum):
    SEND = auto()
    COPY = auto()


class Sender(Component):
    """The Copy and Send buttons, as an add-on to any panel that has a text for them."""

    def __init__(self, device: Device, text: Callable[[], str]) -> None:
        self._device, self._text = device, text
        self._copied: str | None = None
        self._has_copied = False

    @handles(SendAction.SEND)
    def _send(self, intent: Intent) -> Awaitable[None]:
        return self._copy_unless_sent(self._device.send(self._text()), intent)

    @handles(SendAction.COPY)
    def _copy(self, _intent: Intent) -> Awaitable[None]:
        """Neither handler is async, since that would put its start off until after the click."""
        text = self._text()
        return self._note_outcome(self._device.copy(text), text)

    async def _copy_unless_sent(self, sending: Awaitable[bool], intent: Intent) -> None:
        if not await sending:
            await self._copy(intent)

    async def _note_outcome(self, copying: Awaitable[bool], text: str) -> None:
        self._has_copied, self._copied = await copying, text

    @property
    def has_failed(self) -> bool:
        return self._copied == self._text() and not self._has_copied

    def scene(self) -> SendButtons:
        outcome = _("Copied") if self._has_copied else _("Select it and copy it")
        return SendButtons(self._device.can_send, outcome if self._copied == self._text() else "")
