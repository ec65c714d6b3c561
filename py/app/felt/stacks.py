"""How a hand is grouped into stacks, and how wide its rows of stacks have to be."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from engine.cards import Card

MOST_ROWS = 5
_LONGEST_STACK = 8
"""A longer suit would not fit across a small phone, so it makes two stacks."""

# Widths, in tenths of the strip that shows of a card that is covered by the next.
_STRIP = 10
_GAP = 2


def stacks(cards: Iterable[Card], sort: str) -> list[list[Card]]:
    """One for each rank or for each suit, as `sort` says."""
    key, found = attrgetter(sort), []
    for _same, group in groupby(sorted(sorted(cards), key=key), key):
        stack = list(group)
        half = len(stack) // 2
        found += [stack[:half], stack[half:]] if len(stack) > _LONGEST_STACK else [stack]
    return found


@lru_cache(maxsize=16)
def row_widths(sizes: tuple[int, ...], card_width: int) -> tuple[float, ...]:
    """The least width, in strips, at which the stacks wrap into one row, into two, and so on.

    From these the styles find the number of rows that gives the biggest cards in the room at hand.
    """
    widths = [(size - 1) * _STRIP + card_width + _GAP for size in sizes]
    tries = range(max(widths), sum(widths) + 1)
    return tuple(
        tries[bisect_left(tries, -rows, key=lambda room: -_rows_needed(widths, room))] / _STRIP
        for rows in range(1, MOST_ROWS + 1)
    )


def _rows_needed(widths: Sequence[int], room: int) -> int:
    rows, used = 1, 0
    for width in widths:
        rows, used = (rows, used + width) if used + width <= room else (rows + 1, width)
    return rows
