"""The table during a deal: the seats, the trick and the hand."""

from enum import StrEnum
from typing import NamedTuple

from app.table.hand import Hand, Handover, hand_scene, handover_scene
from app.table.seats import Seat, seat_scene
from app.table.state import TableState
from app.table.trick import Middle, middle_scene
from app.text.language import _
from app.text.players import deal_progress
from app.ui.scenes import Scene
from engine.rules import TRICKS_PER_DEAL


class Tool(NamedTuple):
    """A button in the corner of the table."""

    action: StrEnum
    icon: str
    label: str
    unavailable: bool = False
    pressed: bool | None = None
    value: str = ""


class Table(NamedTuple):
    key: str
    way: str
    players: int
    deal_progress: str
    trick_progress: str
    seats: tuple[Seat, ...]
    middle: Middle
    hand: Hand | Handover | None
    has_hand: bool
    tools: tuple[Tool, ...]
    controls: Scene | None


def table_scene(state: TableState, tools: tuple[Tool, ...], controls: Scene | None = None) -> Table:
    view, names = state.view, state.view.names
    hand: Hand | Handover | None = None
    if view.seat is not None:
        hand = hand_scene(state, view.seat, names[view.seat])
    elif view.board.rules.choose_cards and state.held_seats:
        hand = handover_scene(state, names[view.board.turn])
    return Table(
        key=state.key,
        way=view.board.rules.way,
        players=len(names),
        deal_progress=deal_progress(view.deal_number, view.length) if view.length > 1 else "",
        trick_progress=_("Trick {n} of {total}").format(
            n=state.trick_number + 1, total=TRICKS_PER_DEAL
        ),
        seats=tuple(seat_scene(state, seat, name) for seat, name in enumerate(names)),
        middle=middle_scene(state, names),
        hand=hand,
        has_hand=hand is not None,
        tools=tools,
        controls=controls,
    )
