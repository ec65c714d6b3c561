"""A hint, as it lies on the felt."""

from typing import NamedTuple

from app.ui.scenes import Button


class HintNote(NamedTuple):
    text: str
    next_step: Button | None
