"""Handing a link or a text to another app, and the address that goes in front of a link."""

import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from app.device import Device
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Component

_LOCAL_HOST = re.compile(
    r"(.*\.)?local(host)?|[^.]*|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+"
)


def sharing_address(here: str, public: str) -> tuple[str, bool]:
    """An address to put before a link, and whether others can reach it.

    It is this page's own if they can, or else the one that the build was given.
    """
    parts = urlsplit(here)
    url = re.split("[?#]", here)[0]
    if parts.scheme in ("http", "https") and not _LOCAL_HOST.fullmatch(parts.hostname or ""):
        return url, True
    if public:
        return public, True
    # A file's path would give away the sender's folders, and be of no use.
    return url if parts.scheme.startswith("http") else "", False


class SendButtons(NamedTuple):
    can_send: bool
    status: str


class Sender(Component):
    """The Copy and Send buttons, as an add-on to any panel that has a text for them."""

    def __init__(self, device: Device, text: Callable[[], str]) -> None:
        self._device, self._text = device, text
        self.address, self.is_public = sharing_address(device.address, device.public_address)
        self._copied: str | None = None
        self._has_copied = False

    @handles("send")
    def send(self, _intent: Intent) -> Awaitable[None]:
        """Neither handler is async, since that would put its start off until after the click."""
        text = self._text()
        return self._copy_unless_sent(self._device.send(text), text)

    @handles("copy")
    def copy(self, _intent: Intent) -> Awaitable[None]:
        text = self._text()
        return self._note_outcome(self._device.copy(text), text)

    async def _copy_unless_sent(self, sending: Awaitable[bool], text: str) -> None:
        if not await sending:
            await self._note_outcome(self._device.copy(text), text)

    async def _note_outcome(self, copying: Awaitable[bool], text: str) -> None:
        self._has_copied, self._copied = await copying, text

    @property
    def has_failed(self) -> bool:
        return self._copied == self._text() and not self._has_copied

    def scene(self) -> SendButtons:
        outcome = _("Copied") if self._has_copied else _("Select it and copy it")
        return SendButtons(self._device.can_send, outcome if self._copied == self._text() else "")
