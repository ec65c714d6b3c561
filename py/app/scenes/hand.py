"""A player's cards in Choice, or the handover that hides them."""

from typing import NamedTuple

from app.scenes.card import Face, face
from app.scenes.stage import Stage
from app.text import cards as words
from app.text import commentary
from app.text.language import _
from engine import Card


class Slot(NamedTuple):
    """A card's place in the hand. It stays when the card has gone, so nothing shifts."""

    id: str
    code: str | None
    label: str
    face: Face | None
    playable: bool
    unavailable: bool
    selected: bool
    empty: bool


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


def hand_scene(stage: Stage, seat: int, name: str) -> Hand:
    deal = stage.match.deal
    held = deal.view(seat).hand
    laid = [card for number, card in enumerate(deal.laid) if deal.seat_laying(number) == seat]
    by_suit = stage.sort == "suit"
    dealt = sorted([*held, *laid], key=lambda card: (card.suit if by_suit else 0, card))
    building = stage.taker == seat
    heading = _("{name} builds this trick") if building else _("{name} spoils this trick")
    return Hand(
        seat=seat,
        role="build" if building else "spoil",
        heading=heading.format(name=name),
        other_sort=_("Sort by rank") if by_suit else _("Sort by suit"),
        slots=tuple(_slot(stage, card) if card in held else _gap(card) for card in dealt),
    )


def _slot(stage: Stage, card: Card) -> Slot:
    playable = stage.accepts_card
    is_pointed = card == stage.pointed
    label = commentary.effect(stage.match.deal, card) if is_pointed else words.card_name(card)
    selected = card == stage.selected
    return Slot(
        f"slot-{card}", str(card), label, face(card), playable, not playable, selected, False
    )


def _gap(card: Card) -> Slot:
    return Slot(f"slot-{card}", None, "", None, False, True, False, empty=True)


def handover_scene(stage: Stage, name: str) -> Handover:
    ready = stage.handing_over
    return Handover(
        seat=stage.match.deal.turn,
        heading=commentary.turn(name) if ready else _("The hands are hidden"),
        button=_("I am {name}: show my cards").format(name=name),
        ready=ready,
        waiting=not ready,
    )
