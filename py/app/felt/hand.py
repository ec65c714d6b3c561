"""A player's cards in Choice, laid out by rank or by suit, or the handover that hides them."""

from typing import NamedTuple

from app.felt.cards import Face, face
from app.felt.state import FeltState
from app.felt.turn import Turn, turn_scene
from app.text import cards as words
from app.text import commentary
from app.text.language import _, cached_words
from app.text.phrases import fill
from app.ui.actions import Action
from engine.cards import RANK_CODES, RANKS, Card, Suit

_SUITS = len(Suit)


class Slot(NamedTuple):
    """A card's spot in the hand. It stays when the card has gone, so nothing shifts."""

    id: str
    code: str | None = None
    label: str | None = None
    face: Face | None = None
    playable: bool = False
    selected: bool = False
    mark: str | None = None
    """The coach calls it "best", or says to "avoid" it."""


class Place(NamedTuple):
    """Every rank has a place, whether or not the hand holds a card of it."""

    rank: str
    index_if_empty: str
    label: str
    out: int | None
    """How many cards of the rank this seat can't see, if the player has asked for that."""
    slots: tuple[Slot, ...]


class SuitRow(NamedTuple):
    slots: tuple[Slot, ...]


class Hand(NamedTuple):
    key: int
    """Its owner's seat."""
    sort: str
    other_sort: str
    hide: Action | None
    groups: tuple[Place | SuitRow, ...]
    longest_suit: int
    legend: str
    """What the marks on the places count."""
    waiting: bool

    @property
    def has_counts(self) -> bool:
        return bool(self.legend)

    @property
    def slots(self) -> list[Slot]:
        return [slot for group in self.groups for slot in group.slots]


class HandHeading(NamedTuple):
    """It says whose hand is on show, unless their own seat stands above it."""

    seat: int
    owner: str
    is_shown: bool
    turn: Turn | None


class Handover(NamedTuple):
    seat: int
    turn: Turn | None
    button: str
    ready: bool
    """False while the hands are hidden and nobody is due yet."""


def slot_id(card: Card) -> str:
    return f"slot-{card}"


def hand_scene(state: FeltState, seat: int) -> Hand:
    board, held, by_suit = state.view.board, set(state.view.hand), state.sort == "suit"
    dealt = sorted([*held, *board.laid_by(seat)])
    slots = {card: slot_scene(state, card) if card in held else _gone(card) for card in dealt}
    rows = _suit_rows(slots) if by_suit else ()
    legend = _("opponent holds") if board.players == 2 else _("still out")
    return Hand(
        key=seat,
        sort=state.sort,
        other_sort=_("Sort by rank") if by_suit else _("Sort by suit"),
        hide=state.hide_hand,
        groups=rows or _places(state, slots),
        longest_suit=max((len(row.slots) for row in rows), default=0),
        legend=legend if state.counts_cards and not by_suit else "",
        waiting=not state.accepts_card,
    )


def heading_scene(state: FeltState, seat: int) -> HandHeading:
    is_shown = state.has_hand_here(seat)
    turn = turn_scene(state, seat) if is_shown else None
    return HandHeading(seat, state.view.names[seat], is_shown, turn)


def _suit_rows(slots: dict[Card, Slot]) -> tuple[SuitRow, ...]:
    return tuple(
        SuitRow(tuple([slot for card, slot in slots.items() if card.suit == suit])) for suit in Suit
    )


def _places(state: FeltState, slots: dict[Card, Slot]) -> tuple[Place, ...]:
    seen = [card.rank for card in (*state.view.board.laid, *state.view.hand)]
    stacks: dict[int, tuple[Slot, ...]] = dict.fromkeys(RANKS, ())
    for card, slot in slots.items():
        stacks[card.rank] += (slot,)
    counts = [_SUITS - seen.count(rank) if state.counts_cards else None for rank in RANKS]
    return tuple(map(_place, RANKS, counts, stacks.values()))


@cached_words
def _place(rank: int, out: int | None, slots: tuple[Slot, ...]) -> Place:
    label, text = words.rank_name(rank), _("{rank}: {n} still out")
    return Place(
        rank=RANK_CODES[rank],
        index_if_empty="" if any(slot.code for slot in slots) else words.index(rank),
        label=label if out is None else text.format(rank=label, n=out),
        out=out,
        slots=slots,
    )


@cached_words
def _gone(card: Card) -> Slot:
    return Slot(slot_id(card))


def slot_scene(state: FeltState, card: Card) -> Slot:
    slot = _plain_slot(card, state.accepts_card)
    if card == state.pointed:
        slot = slot._replace(label=commentary.effect(state.view.board, card))
    if card in state.marked:
        slot = slot._replace(mark="best", label=_("{card}: a best card").format(card=slot.label))
    elif card in state.avoided:
        slot = slot._replace(mark="avoid", label=_("{card}: not this one").format(card=slot.label))
    return slot._replace(selected=True) if card == state.selected else slot


@cached_words
def _plain_slot(card: Card, playable: bool) -> Slot:
    return Slot(slot_id(card), str(card), words.card_name(card), face(card), playable)


def handover_scene(seat: int, name: str, ready: bool) -> Handover:
    return Handover(
        seat=seat,
        turn=Turn(commentary.turn(name)) if ready else None,
        button=fill(_("I am {name}: show my cards"), name=name),
        ready=ready,
    )
