"""Each player's face, name, score and piles."""

from typing import NamedTuple

from app.felt.hand import role_of
from app.felt.state import FeltState
from app.text.language import ngettext
from app.text.players import level_name
from app.ui.scenes import Scene


class Seat(NamedTuple):
    number: int
    order: int
    """Its place clockwise round the table, from the near edge."""
    is_near: bool
    avatar: str
    name: str
    role: str | None
    detail: str
    """A bot's level or, on the seat that heads the hand, what to do in this trick."""
    score: int
    gain: int | None
    """The part of the score that has only just been won."""
    pile_id: str
    pile_label: str
    cards_left: int
    playable: bool
    out_of_reach: bool
    """Only a person's pile in Classic is worth a stop of the Tab key."""
    won_id: str
    won_label: str
    tricks_won: int
    in_turn: bool
    is_dealer: bool
    mark: str
    bubble: Scene | None


def seat_scene(state: FeltState, seat: int, name: str) -> Seat:
    view, board = state.view, state.view.board
    cards_left = board.cards_left(seat)
    tricks_won = sum(trick.taker == seat for trick in board.tricks[: state.trick_number])
    gain = board.tricks[-1].score.points if state.pausing and state.taker == seat else 0
    in_turn = seat == board.turn and not state.pausing
    flips = seat in state.held_seats and not board.rules.choose_cards and not state.is_replay
    playable = flips and in_turn and state.accepts_card
    pile_label = ngettext("{name}: {n} card left", "{name}: {n} cards left", cards_left)
    won_label = ngettext("{name}: {n} trick won", "{name}: {n} tricks won", tricks_won)
    heads_hand = seat == state.near_seat and board.rules.choose_cards
    role, task = role_of(state, seat) if heads_hand else (None, "")
    return Seat(
        number=seat,
        order=(seat - (state.near_seat or 0)) % board.players,
        is_near=seat == state.near_seat,
        avatar=state.avatars[seat],
        name=name,
        role=role,
        detail=task or level_name(view.seats[seat], board.rules),
        score=view.scores[seat] - (gain if state.landing else 0),
        gain=gain if gain and not state.landing else None,
        pile_id=f"pile-{seat}",
        pile_label=pile_label.format(name=name, n=cards_left),
        cards_left=cards_left,
        playable=playable,
        out_of_reach=not flips,
        won_id=f"won-{seat}",
        won_label=won_label.format(name=name, n=tricks_won),
        tricks_won=tricks_won,
        in_turn=in_turn,
        is_dealer=seat == board.dealer,
        mark=state.marks.get(seat, ""),
        bubble=state.bubbles.get(seat),
    )
