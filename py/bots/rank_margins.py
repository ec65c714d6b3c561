"""The two-player game, solved with suits and runs left out.

Between tricks, all that then matters of a rank is its *split*: how many of it the next
taker holds, and how many the spoiler. Ranks are interchangeable, so a position is the
sorted list of the 13 splits. `tools/solve_ranks.py` writes one signed byte for each:
the margin that the next taker gains from there on, with best play by both.
"""

import zlib
from collections.abc import Sequence
from itertools import accumulate
from operator import add

from bots.data import data_file
from engine.cards import DECK, RANKS
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.work import Work

FILE = data_file(2)

# A split is one number, TAKER times the taker's cards plus the spoiler's. So the sum of a
# position's splits gives the sizes of both hands, and with them the number of the trick.
TAKER = len(DECK) + 1
SPLITS = tuple(TAKER * ours + theirs for ours in range(5) for theirs in range(5 - ours))
_CARDS_LEFT = [len(DECK) - TRICK_SIZE * trick for trick in range(TRICKS_PER_DEAL)]
TOTALS = tuple(TAKER * ((left + 1) // 2) + left // 2 for left in _CARDS_LEFT)
"""The sum of the splits before each trick. The file holds these groups in this order."""


class RankMargins:
    """Finds a position's byte by counting the positions that sort before it."""

    def __init__(self) -> None:
        self._margins = memoryview(b"").cast("b")
        self._ways: list[dict[int, list[int]]] = []
        self._starts: dict[int, int] = {}

    def load(self) -> Work[None]:
        if self._margins:
            return
        # ways[n][split][total]: the sorted lists of n splits, none below `split`, with that sum.
        size = TOTALS[0] + 1
        ways = [dict.fromkeys(SPLITS, [1] + [0] * (size - 1))]
        for _ in RANKS:
            row, counts = {}, [0] * size
            for split in reversed(SPLITS):
                row[split] = counts = list(map(add, counts, [0] * split + ways[-1][split]))
            ways.append(row)
            yield
        starts = accumulate((ways[-1][0][total] for total in TOTALS), initial=0)
        self._ways, self._starts = ways, dict(zip(TOTALS, starts, strict=False))
        self._margins = memoryview(zlib.decompress(FILE.read_bytes())).cast("b")

    def margin(self, splits: Sequence[int]) -> int:
        """Look up a position, given as its 13 splits in ascending order."""
        total = sum(splits)
        index, previous = self._starts[total], 0
        for ways, split in zip(reversed(self._ways), splits, strict=False):
            index += ways[previous][total] - ways[split][total]
            total, previous = total - split, split
        return self._margins[index]


RANK_MARGINS = RankMargins()
