"""The show that a taken trick gets: its size, and the points as they count up."""

from bisect import bisect_right
from enum import IntEnum

from engine.scoring import Combination, Score


class Size(IntEnum):
    """How much is made of a combination, in motion, sound and time alike."""

    NOTHING = 0
    SMALL = 1
    BIG = 2
    GRAND = 3

    @property
    def fanfare(self) -> str:
        return self.name.lower()


_FIRST_OF_SIZE = Combination.PAIR, Combination.THREE_OF_A_KIND, Combination.FULL_HOUSE


def size_of(combination: Combination) -> Size:
    return Size(bisect_right([first.value for first in _FIRST_OF_SIZE], combination.value))


def running_points(score: Score) -> list[int]:
    """A figure for each card that counts. The last is the whole score."""
    return [score.points * n // len(score.cards) for n in range(1, len(score.cards) + 1)]
