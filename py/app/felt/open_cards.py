"""Cards that are laid open to be studied. They are no part of a game in play."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from app.felt.cards import Tile, tile
from app.text import cards as words
from engine.cards import Card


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
