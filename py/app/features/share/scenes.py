"""The share panel, with its buttons and its QR code."""

from itertools import groupby
from typing import NamedTuple

from app.ui.scenes import Option

_QUIET_ZONE = 4


class QrCode(NamedTuple):
    view_box: str
    path: str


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
    """The text as an SVG path; None if it is more than a QR code can hold."""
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
    return QrCode(f"-{_QUIET_ZONE} -{_QUIET_ZONE} {side} {side}", "".join(strokes))
