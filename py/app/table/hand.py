"""A player's cards in Choice, or the handover that hides them."""

from operator import attrgetter
from typing import NamedTuple

from app.table.cards import Face, Tile, face, tile
from app.table.state import TableState
from app.text import cards as words
from app.text import commentary
from app.text.language import _, cached_words
from engine.cards import DECK, Card

_SLOT_IDS = tuple(f"slot-{number}" for number in range(len(DECK)))


class Slot(NamedTuple):
    """A card's place in the hand. It stays when the card has gone, so nothing shifts."""

    id: str
    code: str | None = None
    label: str | None = None
    face: Face | Tile | None = None
    playable: bool = False
    selected: bool = False
    empty: bool = True


class Hand(NamedTuple):
    seat: int
    role: str
    heading: str
    other_sort: str
    can_hide: bool
    slots: tuple[Slot, ...]
    waiting: bool


class Handover(NamedTuple):
    seat: int
    heading: str
    button: str
    ready: bool
    """False while the hands are hidden and nobody is due yet."""
    waiting: bool


def slot_ids(state: TableState) -> dict[Card, str]:
    """Where each card that was dealt to the hand on show has its place, in order."""
    view = state.view
    if view.seat is None:
        return {}
    dealt = sorted([*view.hand, *view.board.laid_by(view.seat)])
    if state.sort == "suit":
        dealt.sort(key=attrgetter("suit"))
    return dict(zip(dealt, _SLOT_IDS, strict=False))


def hand_scene(state: TableState, seat: int, name: str) -> Hand:
    building = state.taker == seat
    heading = _("{name} builds this trick") if building else _("{name} spoils this trick")
    held = set(state.view.hand)
    return Hand(
        seat=seat,
        role="build" if building else "spoil",
        heading=heading.format(name=name),
        other_sort=_("Sort by rank") if state.sort == "suit" else _("Sort by suit"),
        can_hide=state.hides_hands,
        slots=tuple(
            _slot(state, slot_id, card) if card in held else Slot(slot_id)
            for card, slot_id in slot_ids(state).items()
        ),
        waiting=not state.accepts_card,
    )


def _slot(state: TableState, slot_id: str, card: Card) -> Slot:
    slot = _plain_slot(slot_id, card, state.whole_cards, state.accepts_card)
    if card == state.pointed:
        slot = slot._replace(label=commentary.effect(state.view.board, card))
    return slot._replace(selected=True) if card == state.selected else slot


@cached_words
def _plain_slot(slot_id: str, card: Card, is_whole: bool, playable: bool) -> Slot:
    return Slot(
        id=slot_id,
        code=str(card),
        label=words.card_name(card),
        face=face(card) if is_whole else tile(card),
        playable=playable,
        empty=False,
    )


def handover_scene(state: TableState, name: str) -> Handover:
    ready = state.handing_over
    return Handover(
        seat=state.view.board.turn,
        heading=commentary.turn(name) if ready else _("The hands are hidden"),
        button=_("I am {name}: show my cards").format(name=name),
        ready=ready,
        waiting=not ready,
    )
