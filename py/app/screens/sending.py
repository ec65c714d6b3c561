"""Handing a link to someone: its address, the Copy and Send buttons, and its QR code."""

import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import qrcodegen

from app.device import Device
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Component

_LOCAL_HOST = re.compile(
    r"(.*\.)?local(host)?|[^.]*|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+"
)
_QUIET_ZONE = 4
_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" '
    'shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/>'
    '<path transform="translate({margin} {margin})" d="{path}"/></svg>'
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


class OwnBrowser(NamedTuple):
    link: str
    buttons: SendButtons


class Sender(Component):
    """The Copy and Send buttons, as an add-on to any panel that has a text for them.

    No method that a press calls is async, since that would put its start off until after the click.
    """

    def __init__(self, device: Device, text: Callable[[], str]) -> None:
        self._sharing, self._text = device.sharing, text
        self.address, self.is_public = sharing_address(device.address, device.public_address)
        self._copied: dict[str, bool] = {}
        """The last text that was to be copied, and whether it was."""

    @handles("send")
    def send(self) -> Awaitable[None]:
        return self.send_text(self._text())

    def send_text(self, text: str) -> Awaitable[None]:
        """Offer the share sheet or, failing that, copy the text."""
        self._copied = {}
        if self._sharing.can_send:
            return self._copy_unless_sent(text, self._sharing.send(text))
        return self._note(text, self._sharing.copy(text))

    @handles("copy")
    def _copy(self) -> Awaitable[None]:
        return self._note(text := self._text(), self._sharing.copy(text))

    async def _copy_unless_sent(self, text: str, sending: Awaitable[bool]) -> None:
        if not await sending:
            await self._note(text, self._sharing.copy(text))

    async def _note(self, text: str, copying: Awaitable[bool]) -> None:
        self._copied = {text: await copying}

    def was_copied(self, text: str) -> bool | None:
        """It is None if that has not been tried."""
        return self._copied.get(text)

    @property
    def has_failed(self) -> bool:
        return bool(self._copied) and self.was_copied(self._text()) is False

    def scene(self) -> SendButtons:
        status = {True: _("Copied"), False: _("Select it and copy it"), None: ""}
        return SendButtons(self._sharing.can_send, status[self.was_copied(self._text())])


class QrCode(NamedTuple):
    """Drawing the code is slow, so a template binds this scene with `later`."""

    text: str

    @property
    def source(self) -> str | None:
        """The code is an image and not markup, so no dark-mode style sheet can reach into it."""
        return _picture(self.text)


@lru_cache(maxsize=1)
def _picture(text: str) -> str | None:
    """The result is None if the text is more than a QR code can hold."""
    try:
        # A fixed mask saves drawing the code eight times to compare them.
        segments = qrcodegen.QrSegment.make_segments(text)
        code = qrcodegen.QrCode.encode_segments(segments, qrcodegen.QrCode.Ecc.LOW, mask=2)
    except qrcodegen.DataTooLongError:
        return None
    size, strokes = code.get_size(), []
    for y in range(size):
        x = 0
        for is_dark, run in groupby(code.get_module(column, y) for column in range(size)):
            length = len(list(run))
            if is_dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = size + 2 * _QUIET_ZONE
    picture = _PICTURE.format(side=side, margin=_QUIET_ZONE, path="".join(strokes))
    return "data:image/svg+xml," + quote(picture, safe=" ")
