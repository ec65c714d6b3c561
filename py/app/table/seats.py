"""Each player's name, score and pile."""

from typing import NamedTuple

from app.table.state import TableState
from app.text.language import ngettext
from app.text.players import level_name

_SIDES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}


class Seat(NamedTuple):
    number: int
    side: str
    name: str
    level: str
    score: int
    score_id: str
    pile_id: str
    pile_label: str
    cards_left: int
    playable: bool
    unavailable: bool
    out_of_reach: bool
    """Only a person's pile in Classic is worth a stop of the Tab key."""
    in_turn: bool
    is_dealer: bool
    mark: str


def seat_scene(state: TableState, seat: int, name: str) -> Seat:
    view, board = state.view, state.view.board
    nearest = state.held_seats[0] if state.held_seats else 0
    cards_left = board.cards_left(seat)
    in_turn = seat == board.turn and not state.pausing
    flips = seat in state.held_seats and not board.rules.choose_cards
    playable = flips and in_turn and state.accepts_card
    label = ngettext("{name}: {n} card left", "{name}: {n} cards left", cards_left)
    return Seat(
        number=seat,
        side=_SIDES[board.players][(seat - nearest) % board.players],
        name=name,
        level=level_name(view.seats[seat], board.rules),
        score=view.scores[seat],
        score_id=f"score-{seat}",
        pile_id=f"pile-{seat}",
        pile_label=label.format(name=name, n=cards_left),
        cards_left=cards_left,
        playable=playable,
        unavailable=not playable,
        out_of_reach=not flips,
        in_turn=in_turn,
        is_dealer=seat == board.dealer,
        mark=state.marks.get(seat, ""),
    )
