"""What the trick on the table may yet become, judged from the public cards alone."""

from functools import lru_cache
from itertools import combinations

from engine.cards import DECK, Card
from engine.rules import TRICK_SIZE
from engine.scoring import Combination, score
from engine.view import Board


def not_laid(board: Board) -> list[Card]:
    laid = set(board.laid)
    return [card for card in DECK if card not in laid]


@lru_cache(maxsize=4)
def outs(board: Board) -> dict[Combination, list[Card]]:
    """With four cards on the table: those that would add points, by what they make, best first."""
    if len(board.table) != TRICK_SIZE - 1:
        return {}
    now = score(board.table, board.rules).points
    found: dict[Combination, list[Card]] = {}
    for card in not_laid(board):
        if (result := score((*board.table, card), board.rules)).points > now:
            found.setdefault(result.combination, []).append(card)
    return {kind: found[kind] for kind in reversed(Combination) if kind in found}


@lru_cache(maxsize=4)
def possible_points(board: Board) -> set[int]:
    """All that the trick can still score. It tries every ending, so it suits a deal's last one."""
    endings = combinations(not_laid(board), TRICK_SIZE - len(board.table))
    return {score((*board.table, *ending), board.rules).points for ending in endings}
