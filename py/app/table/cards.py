"""A card's face."""

from functools import cache
from typing import NamedTuple

from app.table.pips import card_path, suit_path
from app.text import cards as words
from engine.cards import Card


class Face(NamedTuple):
    rank: str
    suit: str
    code: str
    pip: str
    pips: str


class SmallCard(NamedTuple):
    code: str | None
    label: str
    face: Face
    dim: bool


def face(card: Card) -> Face:
    return _face(card, words.index(card.rank))


@cache
def _face(card: Card, rank: str) -> Face:
    return Face(rank, card.suit.code, str(card), suit_path(card.suit), card_path(card))


def small_card(card: Card, dim: bool, in_game: bool = True) -> SmallCard:
    return SmallCard(str(card) if in_game else None, words.card_name(card), face(card), dim)
