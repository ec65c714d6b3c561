"""The 52 cards."""

from enum import IntEnum
from typing import NamedTuple

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
RANK_CODES = {rank: str(rank) for rank in RANKS} | {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def code(self) -> str:
        return "CDHS"[self]


# The Russian ace is a Cyrillic "Т"; the Latin "T" is a ten.
_OTHER_RANK_SPELLINGS = {"T": 10, "В": JACK, "Д": QUEEN, "К": KING, "Т": ACE}
_RANK_BY_TEXT = {code: rank for rank, code in RANK_CODES.items()} | _OTHER_RANK_SPELLINGS
_SUIT_BY_TEXT = {signs[suit]: suit for suit in Suit for signs in ("CDHS", "♣♦♥♠", "♧♢♡♤")}
_EMOJI_SELECTORS = "\ufe0e\ufe0f"


class Card(NamedTuple):
    """A playing card. Cards sort by rank, then by suit."""

    rank: int
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card written like "10H", "10h", "Th", "10♥" or "Д♠"."""
        code = str(text).strip().rstrip(_EMOJI_SELECTORS).upper()
        try:
            return cls(_RANK_BY_TEXT[code[:-1]], _SUIT_BY_TEXT[code[-1:]])
        except KeyError:
            raise ValueError(f"{text!r} is not a card: write a rank and a suit, like 10H") from None

    def __str__(self) -> str:
        return RANK_CODES[self.rank] + self.suit.code

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
