"""The daily deal's panel."""

from typing import NamedTuple

from app.features.share.scenes import SendButtons
from app.ui.scenes import Line


class DailyCard(NamedTuple):
    next_step: str
    lines: tuple[Line, ...] = ()
    result: str = ""
    buttons: SendButtons | None = None
