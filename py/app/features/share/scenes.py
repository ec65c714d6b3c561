"""The share panel, with its buttons and its QR code."""

from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from app.ui.scenes import Option

_QUIET_ZONE = 4
_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" '
    'shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/>'
    '<path transform="translate({margin} {margin})" d="{path}"/></svg>'
)


class QrCode(NamedTuple):
    """An image, not markup: no dark-mode style sheet can reach into it."""

    source: str


class SendButtons(NamedTuple):
    can_send: bool
    status: str


class Sharing(NamedTuple):
    kinds: tuple[Option, ...]
    explanation: str
    has_names: bool
    with_names: bool
    link: str
    is_private: bool
    buttons: SendButtons
    code: QrCode | None


def qr_code(text: str) -> QrCode | None:
    """The text as a picture; None if it is more than a QR code can hold."""
    import qrcodegen  # Only a code that is drawn needs it.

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
    return QrCode("data:image/svg+xml," + quote(picture, safe=" "))
