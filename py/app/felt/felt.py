"""The felt during a deal: the seats, the trick and the hand."""

from typing import NamedTuple

from app.felt.hand import Hand, HandHeading, hand_scene, heading_scene
from app.felt.progress import DealProgress, progress_scene
from app.felt.remarks import remarks_scene
from app.felt.seats import Seat, may_flip, seats_scene
from app.felt.state import FeltState, Tool
from app.felt.team import OpenHands, TeamTotal, open_hands_scene, total_scene
from app.felt.trick import Middle, middle_scene
from app.ui.scenes import Scene
from engine.view import Board


class DealtCards(NamedTuple):
    """The cards that are on their way from the deck to one player."""

    anchor: str
    turn: float
    """How far into each round of the dealing they go, from 0 to 1."""


class Felt(NamedTuple):
    key: str
    way: str
    players: int
    progress: DealProgress
    dealt: tuple[DealtCards, ...]
    dealer: int | None
    """Who is dealing, for as long as that lasts."""
    seats: tuple[Seat, ...]
    total: TeamTotal | None
    middle: Middle
    heading: HandHeading | None
    hand: Hand | OpenHands | Scene | None
    has_hand: bool
    has_advice: bool
    has_controls: bool
    tools: tuple[Tool, ...]
    controls: Scene | None
    notes: Scene | None
    has_notes: bool
    has_back: bool


def felt_scene(state: FeltState) -> Felt:
    view, hand, is_team = state.view, _hand(state), state.view.board.rules.team
    return Felt(
        key=state.key,
        way=view.board.rules.way,
        players=view.board.players,
        progress=progress_scene(state),
        dealt=_dealt(view.board) if state.dealing else (),
        dealer=view.board.dealer if state.dealing else None,
        seats=() if is_team else seats_scene(state),
        total=total_scene(view, state.gain, state.landing) if is_team else None,
        middle=middle_scene(state, remarks_scene(state)),
        heading=None if view.seat is None or is_team else heading_scene(state, view.seat),
        hand=hand,
        has_hand=hand is not None,
        has_advice=state.advice is not None,
        has_controls=state.controls is not None,
        tools=() if state.handover else state.tools,  # A stray tap there must take no card back.
        controls=state.controls,
        notes=state.notes,
        has_notes=state.notes is not None,
        has_back=state.is_replay,
    )


def with_cards_moved(felt: Felt, state: FeltState) -> Felt:
    """The felt as it was, but for where the cards are and which of them may be laid."""
    is_laid_from_hand = felt.has_hand and not state.pointed  # Its preview's words go with it.
    middle = middle_scene(state, None if is_laid_from_hand else felt.middle.remarks)
    if felt.has_hand:
        return felt._replace(middle=middle, hand=_hand(state))
    seats = (seat._replace(playable=may_flip(state, seat.number)) for seat in felt.seats)
    return felt._replace(middle=middle, seats=tuple(seats))


def _hand(state: FeltState) -> Hand | OpenHands | Scene | None:
    if state.view.hands:
        return open_hands_scene(state)
    return state.handover if state.view.seat is None else hand_scene(state, state.view.seat)


def _dealt(board: Board) -> tuple[DealtCards, ...]:
    return tuple(
        DealtCards(f"pile-{board.seat_laying(n)}", n / board.players) for n in range(board.players)
    )
