"""The suits, and their arrangement on each card, as SVG paths.

One flat path is much cheaper for a browser to restyle than a tree of <use> elements.
"""

from functools import cache

from engine.cards import ACE, Card, Suit

# Each outline fills a square of 100: a starting point, then Bézier curves of three points each.
_OUTLINES = {
    Suit.CLUBS: "50,3 68,3 78,23 67,39 84,32 98,44 98,59 98,82 66,90 54,65 54,80 58,89 67,97 "
    "67,97 33,97 33,97 42,89 46,80 46,65 34,90 2,82 2,59 2,44 16,32 33,39 22,23 32,3 50,3",
    Suit.DIAMONDS: "50,0 61,19 75,35 90,50 75,65 61,81 50,100 39,81 25,65 10,50 25,35 39,19 50,0",
    Suit.HEARTS: "50,96 32,70 4,53 4,30 4,16 15,6 28,6 38,6 46,12 50,23 54,12 62,6 72,6 "
    "85,6 96,16 96,30 96,53 68,70 50,96",
    Suit.SPADES: "50,1 68,26 93,39 93,60 93,82 64,88 54,68 54,81 58,90 66,97 66,97 34,97 34,97 "
    "42,90 46,81 46,68 36,88 7,82 7,60 7,39 32,26 50,1",
}

_HUNDREDTHS = 100
"""Paths are in hundredths of these units. Whole numbers are much quicker to write out."""

# On a card of 100 by 140: the pips of the upper half, which the lower half repeats upside
# down, and the pips that stand alone.
_WIDTH, _HEIGHT = 100, 140
_LEFT, _CENTRE, _RIGHT, _MIDDLE = 35, 50, 65, 70
_CORNERS = [(_LEFT, 31), (_RIGHT, 31)]
_SIDES = [(_LEFT, _MIDDLE), (_RIGHT, _MIDDLE)]
_FOUR_ROWS = [*_CORNERS, (_LEFT, 57), (_RIGHT, 57)]
_LAYOUTS: dict[int, tuple[list[tuple[int, int]], list[tuple[int, int]]]] = {
    2: ([(_CENTRE, 33)], []),
    3: ([(_CENTRE, 33)], [(_CENTRE, _MIDDLE)]),
    4: (_CORNERS, []),
    5: (_CORNERS, [(_CENTRE, _MIDDLE)]),
    6: (_CORNERS, _SIDES),
    7: (_CORNERS, [*_SIDES, (_CENTRE, 50)]),
    8: ([*_CORNERS, (_CENTRE, 50)], _SIDES),
    9: (_FOUR_ROWS, [(_CENTRE, _MIDDLE)]),
    10: ([*_FOUR_ROWS, (_CENTRE, 44)], []),
    ACE: ([], [(_CENTRE, _MIDDLE)]),
}


def suit_path(suit: Suit) -> str:
    """One pip, filling its square."""
    return _pip(suit, 50, 50, size=100)


def card_path(card: Card) -> str:
    """The pips in the middle of a card. A court card has a picture instead."""
    mirrored, single = _LAYOUTS.get(card.rank, ([], []))
    size = 54 if card.rank == ACE else 18 if card.rank >= 9 else 22
    upright = [_pip(card.suit, x, y, size) for x, y in mirrored + single]
    return "".join(upright + [_pip(card.suit, _WIDTH - x, _HEIGHT - y, -size) for x, y in mirrored])


def _pip(suit: Suit, x: int, y: int, size: int) -> str:
    return f"M{x * _HUNDREDTHS} {y * _HUNDREDTHS}{_from_centre(suit, size)}"


@cache
def _from_centre(suit: Suit, size: int) -> str:
    """The outline in relative steps, so it can start anywhere. A negative size turns it over."""
    x, y, *curves = [str(step * size) for step in _steps(suit)]
    return f"m{x} {y}c{' '.join(curves)}z"


@cache
def _steps(suit: Suit) -> list[int]:
    """Each coordinate, counted from the start of its curve; the first from the centre."""
    x, y, *curves = coordinates = list(map(int, _OUTLINES[suit].replace(",", " ").split()))
    return [x - 50, y - 50, *[c - coordinates[n // 6 * 6 + n % 2] for n, c in enumerate(curves)]]
