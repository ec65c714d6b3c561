"""A game that is known only by its scores, as one that was played with real cards is."""

from datetime import datetime
from typing import NamedTuple

from app.storage.tally import ScoredTrick


class ScoredGame(NamedTuple):
    """A feature stores it. Every seat is a person's on this device."""

    id: str
    """It begins with the feature's name and a colon, so that no save has it."""
    started: datetime
    names: tuple[str, ...]
    scores: tuple[int, ...]
    tricks: tuple[ScoredTrick, ...]
    """Those that scored. One whose cards are not known has none."""
    is_finished: bool
    counted_as: str
    """How a person's record tells the number `{n}` of such games, in English."""
