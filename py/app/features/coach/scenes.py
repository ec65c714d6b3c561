"""A hint, as it lies on the felt."""

from typing import NamedTuple

from app.ui.scenes import Button, Line


class HintNote(NamedTuple):
    lines: tuple[Line, ...]
    next_step: Button | None
