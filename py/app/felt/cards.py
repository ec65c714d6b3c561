"""A card's pictures: whole, as a tile, in a sentence, or laid open to be studied."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.felt.pips import card_path, suit_path
from app.text import cards as words
from app.text.language import cached_words
from engine.cards import Card
from engine.scoring import score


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


class StackedFace(NamedTuple):
    """The rank and the suit stand side by side at the top, where a stack leaves them showing."""

    rank: str
    suit: str
    pip: str
    court: str | None
    """The code of a court card whose picture takes the place of the big pip."""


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


def small_card(card: Card, dim: bool) -> SmallCard:
    return SmallCard(str(card), words.card_name(card), tile(card), dim)


def remembered_trick(trick: Iterable[Card]) -> tuple[SmallCard, ...]:
    """A trick from a finished game, in order, with the cards that don't score dimmed."""
    cards = sorted(trick)
    scoring = score(cards).cards or cards  # A run by a house rule is no combination without it.
    return tuple(small_card(card, card not in scoring)._replace(code=None) for card in cards)


class OpenCard(NamedTuple):
    key: str
    label: str
    face: Tile
    look: str | None
    """One of: best, worse, dim. A plain card has none."""


class OpenRow(NamedTuple):
    label: str
    cards: tuple[OpenCard, ...]


def open_cards(cards: Iterable[Card], looks: Mapping[Card, str]) -> tuple[OpenCard, ...]:
    return tuple(OpenCard(str(c), words.card_name(c), tile(c), looks.get(c)) for c in cards)
