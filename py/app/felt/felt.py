"""The felt during a deal: the seats, the trick and the hand."""

from typing import NamedTuple

from app.felt.hand import Hand, hand_scene
from app.felt.seats import Seat, seat_scene
from app.felt.state import FeltState, Tool
from app.felt.tracker import Tracker, tracker_scene
from app.felt.trick import Middle, middle_scene
from app.game.view import MatchView
from app.text.language import _
from app.text.players import deal_counter, house_rules, trick_counter
from app.ui.scenes import Scene


class DealtCards(NamedTuple):
    """The cards that are on their way from the deck to one pile."""

    anchor: str
    turn: float
    """How far into each round of the dealing they go, from 0 to 1."""


class Sideboard(NamedTuple):
    """What a big screen keeps open beside the felt. Its template adds the list of points."""

    tracker: Tracker


class Felt(NamedTuple):
    key: str
    way: str
    players: int
    has_near_seat: bool
    deal_progress: str
    trick_progress: str
    standing: str
    """Why the game counts for less than others do, if it does."""
    house_rules: str
    dealt: tuple[DealtCards, ...]
    seats: tuple[Seat, ...]
    middle: Middle
    hand: Hand | Scene | None
    has_hand: bool
    has_advice: bool
    has_controls: bool
    tools: tuple[Tool, ...]
    tool_count: int
    controls: Scene | None
    notes: Scene | None
    has_notes: bool
    sideboard: Sideboard | None
    is_small: bool
    has_back: bool


def felt_scene(state: FeltState) -> Felt:
    view, names = state.view, state.view.names
    tools = () if state.handover else state.tools  # A handover has only its own button.
    hand = state.handover if view.seat is None else hand_scene(state, view.seat, names[view.seat])
    return Felt(
        key=state.key,
        way=view.board.rules.way,
        players=len(names),
        has_near_seat=state.near_seat is not None,
        deal_progress=deal_counter(view.deal_number, view.length),
        trick_progress=trick_counter(state.trick_number),
        standing=_("Practice") if view.is_practice else _("With help") if view.is_assisted else "",
        house_rules=" · ".join(house_rules(view.board.rules)),
        dealt=() if view.board.cards_laid or state.is_replay else _dealt(view),
        seats=tuple(seat_scene(state, seat, name) for seat, name in enumerate(names)),
        middle=middle_scene(state, names),
        hand=hand,
        has_hand=hand is not None,
        has_advice=state.advice is not None,
        has_controls=state.controls is not None,
        tools=tools,
        tool_count=len(tools),
        controls=state.controls,
        notes=state.notes,
        has_notes=state.notes is not None,
        sideboard=Sideboard(tracker_scene(view)) if state.is_big and not state.notes else None,
        is_small=not state.is_big,
        has_back=state.is_replay,
    )


def _dealt(view: MatchView) -> tuple[DealtCards, ...]:
    board = view.board
    return tuple(
        DealtCards(f"pile-{board.seat_laying(n)}", n / board.players) for n in range(board.players)
    )
