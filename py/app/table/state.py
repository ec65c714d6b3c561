"""Everything that decides how the table looks."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.game.view import MatchView
from engine.cards import Card


@dataclass(kw_only=True, eq=False, repr=False)
class TableState:
    """The view of the match, and what the screen is doing with it."""

    key: str
    """Differs between games, so that each gets a fresh table."""
    view: MatchView
    """Its hand, if it has one, is the hand on show."""
    held_seats: tuple[int, ...]
    """The seats that are played on this device. The first is drawn nearest."""
    sort: str
    whole_cards: bool
    """Whether the hand has room for more than tiles."""
    pausing: bool = False
    """The last trick is still on the table, being read."""
    sweeping: bool = False
    """The last trick is leaving for its taker."""
    hides_hands: bool = False
    handing_over: bool = False
    accepts_card: bool = False
    pointed: Card | None = None
    """The card whose effect is previewed."""
    selected: Card | None = None
    """The card that a second tap will lay."""
    advice: str = ""
    """A reason to lay the previewed card, shown in place of its effect."""
    tip: str = ""
    outcome: str = ""
    """Who won, for a replay that stands at the end of a deal."""
    epilogue: str = ""
    auto_flip: bool = False
    marks: Mapping[int, str] = field(default_factory=dict)
    """A word to pin on a seat's name."""

    @property
    def trick_number(self) -> int:
        """The trick on the table, from 0."""
        return len(self.view.board.tricks) - self.pausing

    @property
    def taker(self) -> int:
        return self.view.board.seat_taking(self.trick_number)
