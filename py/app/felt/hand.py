"""A player's cards in Choice, laid out by rank or by suit, or the handover that hides them."""

from typing import NamedTuple

from app.felt.cards import Face, face
from app.felt.state import FeltState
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
    marked: bool = False


class Place(NamedTuple):
    """Every rank has a place, whether or not the hand holds a card of it."""

    rank: str
    index_if_empty: str
    label: str
    out: int | None
    """How many cards of the rank this seat can't see, unless the player has turned that off."""
    slots: tuple[Slot, ...]


class SuitRow(NamedTuple):
    slots: tuple[Slot, ...]


class Hand(NamedTuple):
    key: int
    """Its owner's seat."""
    owner: str
    role: str
    task: str
    sort: str
    other_sort: str
    hide: Action | None
    groups: tuple[Place | SuitRow, ...]
    longest_suit: int
    legend: str
    """What the marks on the places count."""
    is_new: bool
    """Whether it has just been dealt."""
    waiting: bool

    @property
    def slots(self) -> list[Slot]:
        return [slot for group in self.groups for slot in group.slots]


class Handover(NamedTuple):
    seat: int
    heading: str
    button: str
    ready: bool
    """False while the hands are hidden and nobody is due yet."""


def slot_id(card: Card) -> str:
    return f"slot-{card}"


def hand_scene(state: FeltState, seat: int, name: str) -> Hand:
    board, held, by_suit = state.view.board, set(state.view.hand), state.sort == "suit"
    dealt = sorted([*held, *board.laid_by(seat)])
    slots = {card: slot_scene(state, card) if card in held else _gone(card) for card in dealt}
    rows = _suit_rows(slots) if by_suit else ()
    legend = _("opponent holds") if board.players == 2 else _("still out")
    role, task = role_of(state, seat)
    return Hand(
        key=seat,
        owner=name,
        role=role,
        task=task,
        sort=state.sort,
        other_sort=_("Sort by rank") if by_suit else _("Sort by suit"),
        hide=state.hide_hand,
        groups=rows or _places(state, slots),
        longest_suit=max((len(row.slots) for row in rows), default=0),
        legend=legend if state.counts_cards and not by_suit else "",
        is_new=not (board.cards_laid or state.is_replay),
        waiting=not state.accepts_card,
    )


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


def role_of(state: FeltState, seat: int) -> tuple[str, str]:
    """Whether the seat builds this trick or spoils it, and the words for that."""
    if state.is_replay or state.pausing:
        return "none", ""
    if state.taker == seat:
        return "build", _("Build a combination!")
    return "spoil", _("Spoil their trick!")


def slot_scene(state: FeltState, card: Card) -> Slot:
    slot = _plain_slot(card, state.accepts_card)
    if card == state.pointed:
        slot = slot._replace(label=commentary.effect(state.view.board, card))
    if card in state.marked:
        slot = slot._replace(marked=True, label=_("{card}: a best card").format(card=slot.label))
    return slot._replace(selected=True) if card == state.selected else slot


@cached_words
def _plain_slot(card: Card, playable: bool) -> Slot:
    return Slot(slot_id(card), str(card), words.card_name(card), face(card), playable)


def handover_scene(seat: int, name: str, ready: bool) -> Handover:
    return Handover(
        seat=seat,
        heading=commentary.turn(name) if ready else _("The hands are hidden"),
        button=fill(_("I am {name}: show my cards"), name=name),
        ready=ready,
    )
