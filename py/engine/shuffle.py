"""Everything that a game's seed decides.

`random.shuffle` may change between Python versions. SHA-256 will not, so a link
deals the same cards for ever.
"""

import os
from hashlib import sha256

from engine.cards import DECK, Card

_CODES = {card: str(card) for card in DECK}


def new_seed() -> str:
    """64 random bits, in letters and digits."""
    return os.urandom(8).hex()


def shuffled_deck(seed: str, deal_number: int) -> list[Card]:
    return sorted(DECK, key=lambda card: _digest(f"{seed}/{deal_number}/{_CODES[card]}"))


def dealer_by_lot(seed: str, players: int) -> int:
    return _digest(f"{seed}/dealer")[0] % players


def bot_seed(seed: str, cards_laid: int) -> int:
    """A seed for one bot move, from which the deck can't be worked out."""
    return int.from_bytes(_digest(f"{seed}/bot/{cards_laid}")[:8], "big")


def _digest(text: str) -> bytes:
    return sha256(text.encode()).digest()
