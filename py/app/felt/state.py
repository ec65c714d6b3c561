"""Everything that decides how the felt looks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.game.view import MatchView
from app.ui.actions import Action
from app.ui.scenes import Scene
from engine.cards import Card


class Tool(NamedTuple):
    """A button in the corner of the felt."""

    action: Action
    icon: str
    label: str
    unavailable: bool = False
    pressed: bool | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class FeltState:
    """The view of the match, and what the screen is doing with it."""

    key: str
    """Differs between games, so that each gets a fresh felt."""
    view: MatchView
    """Its hand, if it has one, is the hand on show."""
    held_seats: tuple[int, ...]
    """The seats that are played on this device. The first is drawn nearest."""
    avatars: tuple[str, ...]
    sort: str = ""
    """How the hand is laid out: by "rank" or by "suit". With neither, it is a plain row."""
    is_big: bool
    """Whether there is room for the tracker."""
    counts_cards: bool = False
    """Whether each rank's place in the hand shows how many of its cards are still out."""
    is_replay: bool = False
    pausing: bool = False
    """The last trick is still on the table, being read."""
    landing: bool = False
    """Its fifth card is still in the air, so nothing tells yet what it scores."""
    sweeping: bool = False
    """The last trick is leaving for its taker."""
    hide_hand: Action | None = None
    """The action that puts the hand away, if it can be hidden."""
    handover: Scene | None = None
    """It takes the place of the hand while none is on show."""
    accepts_card: bool = False
    pointed: Card | None = None
    """The card whose effect is previewed."""
    selected: Card | None = None
    """The card that a second tap will lay."""
    marked: Collection[Card] = ()
    advice: Scene | None = None
    """It takes the place of the remarks under the trick."""
    tip: Scene | None = None
    """A line for the person in turn."""
    tools: tuple[Tool, ...] = ()
    controls: Scene | None = None
    """A row of its own, beside the felt."""
    notes: Scene | None = None
    """They take the place of the hand or, on a wide screen, of the tracker."""
    outcome: str = ""
    """Who won, for a replay that stands at the end of a deal."""
    epilogue: str = ""
    """A line under a taken trick in a replay."""
    auto_flip: bool = False
    marks: Mapping[int, str] = field(default_factory=dict)
    """A word to pin on a seat's name."""
    bubbles: Mapping[int, Scene] = field(default_factory=dict)
    """What a seat says."""

    @property
    def trick_number(self) -> int:
        """The trick on the table, from 0."""
        return len(self.view.board.tricks) - self.pausing

    @property
    def taker(self) -> int:
        return self.view.board.seat_taking(self.trick_number)

    @property
    def near_seat(self) -> int | None:
        """The seat that is drawn at the near edge. In Choice it heads the hand, as its owner."""
        if not self.view.board.rules.choose_cards:
            return self.held_seats[0] if self.held_seats else 0
        return self.held_seats[0] if len(self.held_seats) == 1 and not self.is_replay else None
