"""A player's cards in Choice, or the handover that hides them."""

from typing import NamedTuple

from app.table.cards import Face, face
from app.table.state import TableState
from app.text import cards as words
from app.text import commentary
from app.text.language import _
from engine.cards import Card


class Slot(NamedTuple):
    """A card's place in the hand. It stays when the card has gone, so nothing shifts."""

    id: str
    code: str | None = None
    label: str = ""
    face: Face | None = None
    playable: bool = False
    unavailable: bool = True
    selected: bool = False
    empty: bool = True


class Hand(NamedTuple):
    seat: int
    role: str
    heading: str
    other_sort: str
    slots: tuple[Slot, ...]


class Handover(NamedTuple):
    seat: int
    heading: str
    button: str
    ready: bool
    """False while the hands are hidden and nobody is due yet."""
    waiting: bool


def hand_scene(state: TableState, seat: int, name: str) -> Hand:
    held, laid = state.view.hand, state.view.board.laid_by(seat)
    by_suit = state.sort == "suit"
    dealt = sorted([*held, *laid], key=lambda card: (card.suit if by_suit else 0, card))
    building = state.taker == seat
    heading = _("{name} builds this trick") if building else _("{name} spoils this trick")
    return Hand(
        seat=seat,
        role="build" if building else "spoil",
        heading=heading.format(name=name),
        other_sort=_("Sort by rank") if by_suit else _("Sort by suit"),
        slots=tuple(_slot(state, card) if card in held else _gap(card) for card in dealt),
    )


def _slot(state: TableState, card: Card) -> Slot:
    is_pointed = card == state.pointed
    label = commentary.effect(state.view.board, card) if is_pointed else words.card_name(card)
    return Slot(
        id=f"slot-{card}",
        code=str(card),
        label=label,
        face=face(card),
        playable=state.accepts_card,
        unavailable=not state.accepts_card,
        selected=card == state.selected,
        empty=False,
    )


def _gap(card: Card) -> Slot:
    return Slot(id=f"slot-{card}")


def handover_scene(state: TableState, name: str) -> Handover:
    ready = state.handing_over
    return Handover(
        seat=state.view.board.turn,
        heading=commentary.turn(name) if ready else _("The hands are hidden"),
        button=_("I am {name}: show my cards").format(name=name),
        ready=ready,
        waiting=not ready,
    )
