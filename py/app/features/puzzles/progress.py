"""How each puzzle has gone, and so which comes next."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from app.decoder import Seconds, decode
from app.features.puzzles.catalogue import Puzzle
from app.storage.documents import Documents, Id
from app.storage.texts import Storage
from app.text.language import N_, _

A_DAY = 3
SOLVED_PER_GRADE = 4
TRIED_BEFORE_A_RETURN = 3
_FAR_AHEAD = timedelta(days=365)


class Outcome(NamedTuple):
    """When a puzzle was last tried, as a solved one and as a missed: seconds since 1970, or 0."""

    id: Id
    solved: Seconds = 0
    missed: Seconds = 0

    @property
    def time(self) -> int:
        return max(self.solved, self.missed)

    @property
    def is_solved(self) -> bool:
        return self.solved > self.missed

    @property
    def is_missed(self) -> bool:
        return self.missed > 0 and not self.is_solved

    def merged(self, other: "Outcome") -> "Outcome":
        return Outcome(self.id, max(self.solved, other.solved), max(self.missed, other.missed))


def _at(key: str, time: int, is_solved: bool) -> Outcome:
    return Outcome(key, solved=time) if is_solved else Outcome(key, missed=time)


class PuzzleProgress(Documents[Outcome]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "puzzles", self._decode, N_("Puzzle results updated: {n}."))

    def _decode(self, data: Any) -> Outcome:
        """A time in the far future is taken to be from long ago."""
        outcome = decode(Outcome, data)
        is_possible = outcome.time <= (self.storage.device.now() + _FAR_AHEAD).timestamp()
        return outcome if is_possible else _at(outcome.id, 1, outcome.is_solved)

    def outcomes(self) -> dict[str, Outcome]:
        return {outcome.id: outcome for outcome in self.all()}

    def solved_today(self) -> int:
        now = self.storage.device.now()
        times = (
            datetime.fromtimestamp(each.solved, now.tzinfo) for each in self.all() if each.is_solved
        )
        return min(sum(time.date() == now.date() for time in times), A_DAY)

    def note_try(self, key: str, is_clean: bool) -> None:
        """A solved puzzle stays solved, and a missed one stays missed until it is due.

        Whether a try is a retry so follows from what is stored, and a reload makes no difference.
        """
        outcomes = self.outcomes()
        before = outcomes.get(key)
        if before and not is_due(key, outcomes):
            is_clean = before.is_solved
        self.note(key, is_clean)

    def note(self, key: str, is_solved: bool) -> None:
        """The outcome comes after all that is stored, even if the clock has been set back."""
        latest = max((outcome.time for outcome in self.all()), default=0)
        self.adopt(_at(key, max(int(self.storage.device.now().timestamp()), latest + 1), is_solved))


def is_due(key: str, outcomes: Mapping[str, Outcome]) -> bool:
    """Whether a puzzle was missed, and enough of these others have been tried since."""
    outcome = outcomes[key]
    if outcome.is_solved:
        return False
    return sum(each.time > outcome.missed for each in outcomes.values()) >= TRIED_BEFORE_A_RETURN


def next_puzzle(puzzles: Sequence[Puzzle], outcomes: Mapping[str, Outcome], after: str) -> Puzzle:
    """A missed one that is due, or else a new one, or else the one that was tried longest ago.

    `after` is the key of the puzzle that has just been tried, which is the last choice.
    """
    tried = sorted((p for p in puzzles if p.key in outcomes), key=lambda p: outcomes[p.key].time)
    on_topic = {puzzle.key: outcomes[puzzle.key] for puzzle in tried}
    due = [puzzle for puzzle in tried if is_due(puzzle.key, on_topic)]

    solved = sum(outcome.is_solved for outcome in on_topic.values())
    grade = min(p.grade for p in puzzles) + solved // SOLVED_PER_GRADE
    new = [puzzle for puzzle in puzzles if puzzle.key not in outcomes]
    # The keys are hashes, so going round them mixes the themes within a grade.
    new.sort(key=lambda p: (p.grade < grade, abs(p.grade - grade), p.key <= after, p.key))
    return min([*due, *new, *tried], key=lambda puzzle: puzzle.key == after)


def puzzle_after(
    puzzles: Sequence[Puzzle], outcomes: Mapping[str, Outcome], skipped: Puzzle
) -> Puzzle:
    """Skipping goes round the new puzzles by grade, or round all if hardly any are new."""
    new = [puzzle for puzzle in puzzles if puzzle.key not in outcomes]
    place = skipped.grade, skipped.key
    return min(
        new if len(new) > TRIED_BEFORE_A_RETURN else puzzles,
        key=lambda p: ((p.grade, p.key) <= place, p.grade, p.key),
    )


def today_text(solved: int) -> str:
    text = _("Today: {n} of {total}") if solved < A_DAY else _("Today’s three are solved")
    return text.format(n=solved, total=A_DAY)
