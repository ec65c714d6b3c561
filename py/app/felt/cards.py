"""A card's pictures: on its face, in a sentence, or in a trick that is looked back on."""

from collections.abc import Iterable
from typing import NamedTuple

from app.felt.pips import PIPS
from app.text import cards as words
from app.text.language import cached_words
from engine.cards import JACK, KING, Card
from engine.scoring import score


class Face(NamedTuple):
    """A card looks the same at every size: a large index, and one large suit or a court figure."""

    rank: str
    suit: str
    pip: str
    court: str | None
    """The card's code, if it has a figure."""


class InlineCard(NamedTuple):
    """A card inside a sentence. One with no rank or no suit stands for any such card."""

    rank: str
    suit: str | None
    pip: str | None
    label: str | None = None


class SmallCard(NamedTuple):
    code: str | None
    label: str
    face: Face
    dim: bool


@cached_words
def face(card: Card) -> Face:
    court = str(card) if JACK <= card.rank <= KING else None
    return Face(words.index(card.rank), card.suit.code, PIPS[card.suit], court)


def inline_card(card: Card) -> InlineCard:
    return InlineCard(*face(card)[:3], words.card_name(card))


def small_card(card: Card, dim: bool) -> SmallCard:
    return SmallCard(str(card), words.card_name(card), face(card), dim)


def remembered_trick(trick: Iterable[Card]) -> tuple[SmallCard, ...]:
    """A trick from a finished game, in order, with the cards that don't score dimmed."""
    cards = sorted(trick)
    scoring = score(cards).cards or cards  # A run by a house rule is no combination without it.
    return tuple(small_card(card, card not in scoring)._replace(code=None) for card in cards)
