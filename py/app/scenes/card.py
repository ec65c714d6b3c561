"""A card's face."""

from typing import NamedTuple

from app.text import cards as words
from engine import Card


class Face(NamedTuple):
    rank: str
    suit: str
    pip: str
    art: str


class SmallCard(NamedTuple):
    code: str | None
    label: str
    face: Face
    dim: bool


def face(card: Card) -> Face:
    """`pip` and `art` point into the page's sheet of SVG symbols."""
    suit = card.suit.code
    return Face(words.index(card.rank), suit, pip=f"#suit-{suit}", art=f"#art-{card}")


def small_card(card: Card, dim: bool = False) -> SmallCard:
    return SmallCard(str(card), words.card_name(card), face(card), dim)
