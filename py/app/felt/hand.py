"""A player's cards in Choice, grouped into stacks, or the handover that hides them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from app.felt.cards import Face, Tile, face, tile
from app.felt.state import FeltState
from app.text import cards as words
from app.text import commentary
from app.text.language import _, cached_words
from app.text.phrases import fill
from app.ui.actions import Action
from engine.cards import Card

# A card's width, in tenths of the strip of it that the next card leaves showing.
_TILE_WIDTH = 14
_WHOLE_CARD_WIDTH = 18
MOST_ROWS = 5
_LONGEST_STACK = 8
"""A longer suit would not fit across a small phone, so it makes two stacks."""

# Widths, in tenths of the strip that shows of a card that is covered by the next.
_STRIP = 10
_GAP = 2


class Slot(NamedTuple):
    """A card's place in the hand. It stays when the card has gone, so nothing shifts."""

    id: str
    code: str | None = None
    label: str | None = None
    face: Face | Tile | None = None
    playable: bool = False
    selected: bool = False
    marked: bool = False


class Stack(NamedTuple):
    slots: tuple[Slot, ...]


class Hand(NamedTuple):
    key: int
    """Its owner's seat."""
    avatar: str
    owner: str
    role: str
    task: str
    other_sort: str
    hide: Action | None
    stacks: tuple[Stack, ...]
    strips: float
    """A card's width. The next five are the widths that the hand needs in so many rows."""
    rows_1: float
    rows_2: float
    rows_3: float
    rows_4: float
    rows_5: float
    is_new: bool
    """Whether it has just been dealt."""
    waiting: bool

    @property
    def slots(self) -> list[Slot]:
        return [slot for stack in self.stacks for slot in stack.slots]


class Handover(NamedTuple):
    seat: int
    heading: str
    button: str
    ready: bool
    """False while the hands are hidden and nobody is due yet."""


def slot_id(card: Card) -> str:
    return f"slot-{card}"


def hand_scene(state: FeltState, seat: int, name: str) -> Hand:
    view, held = state.view, set(state.view.hand)
    dealt = stacks([*view.hand, *view.board.laid_by(seat)], state.sort)
    card_width = _WHOLE_CARD_WIDTH if state.is_big else _TILE_WIDTH
    one, two, three, four, five = row_widths(tuple(map(len, dealt)), card_width)
    role, task = _role(state, seat)
    return Hand(
        key=seat,
        avatar=state.avatars[seat],
        owner=name,
        role=role,
        task=task,
        other_sort=_("Sort by rank") if state.sort == "suit" else _("Sort by suit"),
        hide=state.hide_hand,
        stacks=tuple(
            Stack(tuple([slot_scene(state, c) if c in held else Slot(slot_id(c)) for c in stack]))
            for stack in dealt
        ),
        strips=card_width / 10,
        rows_1=one,
        rows_2=two,
        rows_3=three,
        rows_4=four,
        rows_5=five,
        is_new=not (view.board.cards_laid or state.is_replay),
        waiting=not state.accepts_card,
    )


def _role(state: FeltState, seat: int) -> tuple[str, str]:
    if state.is_replay or state.pausing:
        return "none", ""
    if state.taker == seat:
        return "build", _("Build a combination!")
    return "spoil", _("Spoil their trick!")


def slot_scene(state: FeltState, card: Card) -> Slot:
    slot = _plain_slot(card, state.is_big, state.accepts_card)
    if card == state.pointed:
        slot = slot._replace(label=commentary.effect(state.view.board, card))
    if card in state.marked:
        slot = slot._replace(marked=True, label=_("{card}: a best card").format(card=slot.label))
    return slot._replace(selected=True) if card == state.selected else slot


@cached_words
def _plain_slot(card: Card, is_whole: bool, playable: bool) -> Slot:
    return Slot(
        id=slot_id(card),
        code=str(card),
        label=words.card_name(card),
        face=face(card) if is_whole else tile(card),
        playable=playable,
    )


def handover_scene(seat: int, name: str, ready: bool) -> Handover:
    return Handover(
        seat=seat,
        heading=commentary.turn(name) if ready else _("The hands are hidden"),
        button=fill(_("I am {name}: show my cards"), name=name),
        ready=ready,
    )


def stacks(cards: Iterable[Card], sort: str) -> list[list[Card]]:
    """One for each rank or for each suit, as `sort` says."""
    key, found = attrgetter(sort), []
    for _same, group in groupby(sorted(sorted(cards), key=key), key):
        stack = list(group)
        half = len(stack) // 2
        found += [stack[:half], stack[half:]] if len(stack) > _LONGEST_STACK else [stack]
    return found


@lru_cache(maxsize=16)
def row_widths(sizes: tuple[int, ...], card_width: int) -> tuple[float, ...]:
    """The least width, in strips, at which the stacks wrap into one row, into two, and so on.

    From these the styles find the number of rows that gives the biggest cards in the room at hand.
    """
    widths = [(size - 1) * _STRIP + card_width + _GAP for size in sizes]
    tries = range(max(widths), sum(widths) + 1)
    return tuple(
        tries[bisect_left(tries, -rows, key=lambda room: -_rows_needed(widths, room))] / _STRIP
        for rows in range(1, MOST_ROWS + 1)
    )


def _rows_needed(widths: Sequence[int], room: int) -> int:
    rows, used = 1, 0
    for width in widths:
        rows, used = (rows, used + width) if used + width <= room else (rows + 1, width)
    return rows
