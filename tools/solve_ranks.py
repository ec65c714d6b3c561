"""Write the file that `bots.rank_margins` reads, working back from the last trick."""

import zlib
from array import array
from collections.abc import Iterator
from functools import cache

from bots.points import RANK_KEY, points_by_key
from bots.rank_margins import FILE, SPLITS, TAKER, TOTALS
from engine import Rules
from engine.cards import RANKS
from engine.rules import TRICK_SIZE

UNBEATABLE = 1000

# A position's key counts each kind of split in a hex digit, so one addition updates it.
KEY = {split: 16**place for place, split in enumerate(SPLITS)}
# The same, as the next trick sees it: taker and spoiler change places.
NEXT_KEY = {split: KEY[split % TAKER * TAKER + split // TAKER] for split in SPLITS}


def positions(total: int, length: int = len(RANKS), lowest: int = 0) -> Iterator[tuple[int, ...]]:
    """Every sorted list of splits with this sum, in ascending order."""
    if length == 0:
        yield ()
        return
    for split in SPLITS:
        if split >= lowest and _is_possible(total - split, length - 1, split):
            for rest in positions(total - split, length - 1, split):
                yield (split, *rest)


@cache
def _is_possible(total: int, length: int, lowest: int) -> bool:
    if length == 0 or total < 0:
        return total == 0
    return any(_is_possible(total - s, length - 1, s) for s in SPLITS if s >= lowest)


@cache
def _points(counts: tuple[int, ...]) -> int:
    """The points for so many cards of each rank, on ranks too far apart to make a run."""
    ranks = RANKS[::2]
    return points_by_key(Rules())[sum(n * RANK_KEY[r] for n, r in zip(counts, ranks, strict=False))]


def solve(position: tuple[int, ...], later: dict[int, int]) -> int:
    """The taker's margin, by an alpha-beta search of one trick. `later` values what follows."""
    splits = list(position)
    on_table: list[int] = []

    def search(counts: tuple[int, ...], laid: int, key: int, floor: int, ceiling: int) -> int:
        building = laid % 2 == 0
        step = TAKER if building else 1
        fresh = {split: rank for rank, split in enumerate(splits) if rank not in on_table}
        ranks = [*on_table, *fresh.values()] if building else [*fresh.values(), *on_table]
        for rank in ranks:
            split = splits[rank]
            if (split // TAKER if building else split % TAKER) == 0:
                continue
            is_fresh = rank not in on_table
            if is_fresh:
                after = (*counts, 1)
            else:
                at = on_table.index(rank)
                after = (*counts[:at], counts[at] + 1, *counts[at + 1 :])
            next_key = key - NEXT_KEY[split] + NEXT_KEY[split - step]
            if laid == TRICK_SIZE - 1:
                margin = _points(after) - (later[next_key] if later else 0)
            else:
                splits[rank] -= step
                if is_fresh:
                    on_table.append(rank)
                margin = search(after, laid + 1, next_key, floor, ceiling)
                if is_fresh:
                    on_table.pop()
                splits[rank] += step
            if building:
                floor = max(floor, margin)
            else:
                ceiling = min(ceiling, margin)
            if floor >= ceiling:
                break
        return floor if building else ceiling

    return search((), 0, sum(NEXT_KEY[split] for split in splits), -UNBEATABLE, UNBEATABLE)


def main() -> None:
    margins = array("b")
    later: dict[int, int] = {}
    for total in reversed(TOTALS):
        later = {sum(KEY[s] for s in splits): solve(splits, later) for splits in positions(total)}
        margins = array("b", later.values()) + margins
        print(f"{len(margins):,} positions solved", flush=True)
    FILE.write_bytes(zlib.compress(margins.tobytes(), 9))


if __name__ == "__main__":
    main()
