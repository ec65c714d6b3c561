"""Everything that decides how the felt looks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from app.game.view import MatchView
from app.ui.actions import Action
from app.ui.scenes import Scene
from bots.plans import plan_with
from engine.cards import Card
from engine.scoring import Score


class Tool(NamedTuple):
    """A round button at the near edge of the felt."""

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
    counts_cards: bool = False
    """Whether each rank's place in the hand shows how many of its cards are still out."""
    is_replay: bool = False
    dealing: bool = False
    """The cards are being shuffled and dealt."""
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
    avoided: Collection[Card] = ()
    """The coach points at a few good cards, or at the few bad ones."""
    advice: Scene | None = None
    """It takes the place of the remarks under the trick."""
    tip: Scene | None = None
    """A line for the person in turn."""
    tools: tuple[Tool, ...] = ()
    controls: Scene | None = None
    """A row of its own, beside the felt."""
    notes: Scene | None = None
    """They take the place of the hand or, on a wide screen, lie beside the felt."""
    title: str = ""
    """What the game is called in the top bar, if it is no ordinary one."""
    outcome: str = ""
    """Who won, for a replay that stands at the end of a deal."""
    epilogue: str = ""
    """A line under a taken trick in a replay."""
    auto_flip: bool = False
    marks: Mapping[int, str] = field(default_factory=dict)
    """A word to put under a seat's name."""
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
    def turn(self) -> int | None:
        """The seat that is to play. Nobody is while a trick is being read."""
        return None if self.pausing else self.view.board.turn

    @property
    def gain(self) -> str | None:
        """The last trick's points are "counted" in the middle, and then "flying" to their score.

        A replay may stand still at a trick, so its scores wait for nothing.
        """
        if self.is_replay or self.landing:
            return None
        return "counted" if self.pausing else "flying" if self.sweeping else None

    @cached_property
    def plan(self) -> Score | None:
        """In Team, the best that the open cards can make of the trick with the previewed card."""
        view = self.view
        return (
            plan_with(self.pointed, view.board, view.hands) if self.pointed and view.hands else None
        )

    @property
    def own_seat(self) -> int | None:
        """In Choice, the seat that heads the hand, since no other hand is ever shown."""
        is_alone = len(self.held_seats) == 1 and not self.is_replay
        return self.held_seats[0] if is_alone and self.view.board.rules.choose_cards else None

    def has_hand_here(self, seat: int) -> bool:
        """Whether this seat's cards take their turn with others in the place of the hand."""
        is_shown = self.is_replay or seat in self.held_seats
        return is_shown and self.view.board.rules.choose_cards and self.own_seat is None
