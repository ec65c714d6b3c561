"""The line that says whose turn it is. It stands beside that player's cards."""

from typing import NamedTuple

from app.felt.state import FeltState
from app.text import commentary
from app.text.language import _


class Turn(NamedTuple):
    text: str
    role: str | None = None
    task: str = ""
    """Whether to build this trick or to spoil it, for a person who is choosing a card."""


def turn_scene(state: FeltState, seat: int) -> Turn | None:
    if seat != state.turn:
        return None
    text = commentary.turn(state.view.names[seat])
    if seat != state.view.seat or state.is_replay or state.view.hands:
        return Turn(text)
    if seat == state.taker:
        return Turn(text, "build", _("Build!"))
    return Turn(text, "spoil", _("Spoil!"))
