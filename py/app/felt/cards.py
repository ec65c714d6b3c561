"""A card's face: whole, or as a tile."""

from typing import NamedTuple

from app.felt.pips import card_path, suit_path
from app.text import cards as words
from app.text.language import cached_words
from engine.cards import Card


class Face(NamedTuple):
    rank: str
    suit: str
    pip: str
    code: str
    pips: str


class Tile(NamedTuple):
    """Only a big rank and suit, which read well when small and are quick to draw."""

    rank: str
    suit: str
    pip: str


class InlineCard(NamedTuple):
    """A card inside a sentence. One with no rank or no suit stands for any such card."""

    rank: str
    suit: str | None
    pip: str | None
    label: str | None = None


class SmallCard(NamedTuple):
    code: str | None
    label: str
    face: Tile
    dim: bool


@cached_words
def tile(card: Card) -> Tile:
    return Tile(words.index(card.rank), card.suit.code, suit_path(card.suit))


@cached_words
def face(card: Card) -> Face:
    return Face(*tile(card), code=str(card), pips=card_path(card))


def inline_card(card: Card) -> InlineCard:
    return InlineCard(*tile(card), words.card_name(card))


def small_card(card: Card, dim: bool, in_game: bool = True) -> SmallCard:
    return SmallCard(str(card) if in_game else None, words.card_name(card), tile(card), dim)
