"""Which puzzle comes next."""

from collections.abc import Mapping, Sequence

from app.features.puzzles.catalogue import Puzzle
from app.storage.puzzles import Outcome

SOLVED_PER_GRADE = 4
TRIED_BEFORE_A_RETURN = 3


def next_puzzle(puzzles: Sequence[Puzzle], outcomes: Mapping[str, Outcome], after: str) -> Puzzle:
    """A missed one that is due, or else a new one, or else the one that was tried longest ago.

    `after` is the key of the puzzle on show, which is the last choice.
    """
    tried = sorted((p for p in puzzles if p.key in outcomes), key=lambda p: max(outcomes[p.key]))
    missed = [puzzle for puzzle in tried if outcomes[puzzle.key].is_missed]
    due = [puzzle for puzzle in missed if puzzle not in tried[-TRIED_BEFORE_A_RETURN:]]

    grade = min(p.grade for p in puzzles) + (len(tried) - len(missed)) // SOLVED_PER_GRADE
    new = [puzzle for puzzle in puzzles if puzzle.key not in outcomes]
    # The keys are hashes, so going round them mixes the themes within a grade.
    new.sort(key=lambda p: (p.grade < grade, abs(p.grade - grade), p.key <= after, p.key))
    return min([*due, *new, *missed, *tried], key=lambda puzzle: puzzle.key == after)
