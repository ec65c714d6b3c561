"""Each player's face, name, score and pile, and their place at the table."""

from typing import NamedTuple

from app.felt.state import FeltState
from app.felt.turn import Turn, turn_scene
from app.text.language import ngettext
from app.text.players import level_name
from app.ui.scenes import Scene


class Seat(NamedTuple):
    number: int
    edge: str
    """Either "near" or "far"."""
    place: int
    """Its place along that edge, from the left."""
    places: int
    avatar: str
    name: str
    level: str
    is_dealer: bool
    mark: str
    score_id: str
    score: int
    score_before: str | None
    """What the eye is shown until the last trick's points have flown here."""
    gain: str | None
    pile_id: str
    pile_label: str
    cards_left: int
    playable: bool
    glows: bool
    """After a tap it follows `playable` one frame later, so that no card waits for its paint."""
    out_of_reach: bool
    """Only a person's pile in Classic is worth a stop of the Tab key."""
    in_turn: bool
    turn: Turn | None
    bubble: Scene | None

    @property
    def cheers(self) -> bool:
        return self.gain == "counted"


def seats_scene(state: FeltState) -> tuple[Seat, ...]:
    places = {
        seat: (edge, place, len(seats))
        for edge, seats in _edges(state).items()
        for place, seat in enumerate(seats)
    }
    return tuple(_seat(state, seat, *places[seat]) for seat in sorted(places))


def _edges(state: FeltState) -> dict[str, list[int]]:
    """The seats go clockwise from the first that is held here. Four piles lie two by two."""
    board = state.view.board
    if board.rules.choose_cards and state.own_seat is None:
        return {"far": list(range(board.players))}
    first = state.held_seats[0] if state.held_seats else 0
    own, *others = [(first + n) % board.players for n in range(board.players)]
    if len(others) == 3 and not board.rules.choose_cards:
        return {"near": [own, others[-1]], "far": others[:-1]}
    return {"near": [own], "far": others}


def _seat(state: FeltState, seat: int, edge: str, place: int, places: int) -> Seat:
    view, board, name = state.view, state.view.board, state.view.names[seat]
    last = board.tricks[-1] if board.tricks and not board.table else None
    won = last.score.points if last and last.taker == seat else 0
    total, cards_left = view.scores[seat], board.cards_left(seat)
    gain = state.gain if won else None
    flips = seat in state.held_seats and not board.rules.choose_cards and not state.is_replay
    pile_label = ngettext("{name}: {n} card left", "{name}: {n} cards left", cards_left)
    return Seat(
        number=seat,
        edge=edge,
        place=place,
        places=places,
        avatar=state.avatars[seat],
        name=name,
        level=level_name(view.seats[seat], board.rules),
        is_dealer=seat == board.dealer,
        mark=state.marks.get(seat, ""),
        score_id=f"score-{seat}",
        score=total - won if state.landing else total,
        score_before=str(total - won) if gain else None,
        gain=gain,
        pile_id=f"pile-{seat}",
        pile_label=pile_label.format(name=name, n=cards_left),
        cards_left=cards_left,
        playable=may_flip(state, seat),
        glows=may_flip(state, seat),
        out_of_reach=not flips,
        in_turn=seat == state.turn,
        turn=None if state.has_hand_here(seat) else turn_scene(state, seat),
        bubble=state.bubbles.get(seat),
    )


def may_flip(state: FeltState, seat: int) -> bool:
    return state.accepts_card and seat == state.turn and not state.view.board.rules.choose_cards
