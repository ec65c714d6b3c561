"""Handing a link to someone: its address, the Copy and Send buttons, and its QR code."""

import re
from collections.abc import Awaitable, Callable
from enum import Enum, auto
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


class Handed(Enum):
    """What became of a text."""

    SENT = auto()
    COPIED = auto()
    FAILED = auto()


def send_or_copy(device: Device, text: str) -> Awaitable[Handed]:
    """Offer the share sheet or, failing that, copy the text.

    Neither this nor `copy` is async, since that would put its start off until after the click.
    """

    async def copy_unless_sent(sending: Awaitable[bool]) -> Handed:
        return Handed.SENT if await sending else await copy(device, text)

    return copy_unless_sent(device.send(text)) if device.can_send else copy(device, text)


def copy(device: Device, text: str) -> Awaitable[Handed]:
    async def outcome(copying: Awaitable[bool]) -> Handed:
        return Handed.COPIED if await copying else Handed.FAILED

    return outcome(device.copy(text))


class SendButtons(NamedTuple):
    can_send: bool
    status: str


class Sender(Component):
    """The Copy and Send buttons, as an add-on to any panel that has a text for them."""

    def __init__(self, device: Device, text: Callable[[], str]) -> None:
        self._device, self._text = device, text
        self.address, self.is_public = sharing_address(device.address, device.public_address)
        self._last: tuple[str, Handed] | None = None

    @handles("send")
    def send(self) -> Awaitable[None]:
        text = self._text()
        return self._note(text, send_or_copy(self._device, text))

    @handles("copy")
    def copy(self) -> Awaitable[None]:
        text = self._text()
        return self._note(text, copy(self._device, text))

    async def _note(self, text: str, outcome: Awaitable[Handed]) -> None:
        self._last = text, await outcome

    @property
    def has_failed(self) -> bool:
        return self._last == (self._text(), Handed.FAILED)

    def scene(self) -> SendButtons:
        status = _("Copied") if self._last == (self._text(), Handed.COPIED) else ""
        return SendButtons(
            self._device.can_send, _("Select it and copy it") if self.has_failed else status
        )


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
