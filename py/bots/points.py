"""`engine.score` as a dictionary, for bots that score many thousands of tricks."""

from collections.abc import Iterable
from functools import cache

from engine.cards import RANKS, Card, Suit
from engine.rules import Rules
from engine.scoring import score

RANK_KEY = {rank: 5**place for place, rank in enumerate(RANKS)}
"""Add these up to get one number for the ranks of a trick: a base-5 digit counts each rank."""

ONE_SUIT = 5 ** len(RANKS)
"""Add this too when the trick has five cards of one suit."""


def ranks_key(cards: Iterable[Card]) -> int:
    return sum([RANK_KEY[card.rank] for card in cards])


def common_suit(cards: Iterable[Card]) -> Suit | None:
    """The suit of these cards, if they have exactly one."""
    suits = {card.suit for card in cards}
    return suits.pop() if len(suits) == 1 else None


class PointsByKey(dict[int, int]):
    """Points by key. Each entry is asked of `engine.score` the first time it is needed."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __missing__(self, key: int) -> int:
        ranks = [rank for rank in RANKS for _ in range(key // RANK_KEY[rank] % 5)]
        suits = [Suit(0 if key >= ONE_SUIT else place % 4) for place in range(len(ranks))]
        self[key] = score(map(Card, ranks, suits), self._rules).points
        return self[key]


points_by_key = cache(PointsByKey)
