"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

_QUIET_ZONE = 4
_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" '
    'shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/>'
    '<path transform="translate({margin} {margin})" d="{path}"/></svg>'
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
    return "data:image/svg+xml," + quote(picture, safe=" ")
