"""Everything that decides how the table looks."""

from typing import NamedTuple

from engine import Card, Record
from engine.match import Match


class Stage(NamedTuple):
    key: str
    """Differs between games, so that each gets a fresh table."""
    record: Record
    match: Match
    holder: int | None
    """The seat whose hand is on screen."""
    sort: str
    pausing: bool = False
    """The last trick is still on the table, being read."""
    sweeping: bool = False
    """The last trick is leaving for its taker."""
    handing_over: bool = False
    accepts_card: bool = False
    pointed: Card | None = None
    """The card whose effect is previewed."""
    selected: Card | None = None
    """The card that a second tap will lay."""
    advice: str = ""
    """The coach's reason for the selected card."""
    tip: str = ""
    outcome: str = ""
    """Who won, for a replay that stands at the end of a deal."""
    auto_flip: bool = False

    @property
    def trick_number(self) -> int:
        """The trick on the table, from 0."""
        return len(self.match.deal.tricks) - self.pausing

    @property
    def taker(self) -> int:
        return self.match.deal.seat_taking(self.trick_number)
