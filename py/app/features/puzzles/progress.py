"""How each puzzle has gone, and so which comes next."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from app.decoder import Seconds, decode_or_none
from app.device import Device
from app.features.puzzles.catalogue import Puzzle
from app.storage.feature_data import FeatureData
from app.text.language import Message, _

SOLVED_PER_GRADE = 4
TRIED_BEFORE_A_RETURN = 3
_FAR_AHEAD = timedelta(days=365)


class Outcome(NamedTuple):
    """When a puzzle was last tried, as a solved one and as a missed: seconds since 1970, or 0."""

    solved: Seconds
    missed: Seconds

    @property
    def is_solved(self) -> bool:
        return self.solved > self.missed

    @property
    def is_missed(self) -> bool:
        return self.missed > 0 and not self.is_solved


def outcomes_in(data: Mapping[str, Any], now: datetime) -> dict[str, Outcome]:
    """The entries that can be read. One from the far future is taken to be from long ago."""
    latest, outcomes = (now + _FAR_AHEAD).timestamp(), {}
    for key, entry in data.items():
        if re.fullmatch("[0-9a-f]{10}", key) and (outcome := decode_or_none(Outcome, entry)):
            outcomes[key] = outcome if max(outcome) <= latest else _at(1, outcome.is_solved)
    return outcomes


def _at(time: int, is_solved: bool) -> Outcome:
    return Outcome(time, 0) if is_solved else Outcome(0, time)


def merged(ours: Mapping[str, Outcome], theirs: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """The later of each time is kept, so the order of merging doesn't matter."""
    both = {key: Outcome._make(map(max, ours[key], theirs[key])) for key in ours.keys() & theirs}
    return {**ours, **theirs, **both}


class PuzzleProgress:
    def __init__(self, device: Device) -> None:
        self._device, self._data = device, FeatureData(device.store, "puzzles")
        self._unsaved: dict[str, Outcome] = {}

    def outcomes(self) -> dict[str, Outcome]:
        return merged(outcomes_in(self._data.read(), self._device.now()), self._unsaved)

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
        latest = max(map(max, self.outcomes().values()), default=0)
        time = max(int(self._device.now().timestamp()), latest + 1)
        self.adopt({key: _at(time, is_solved)})

    def adopt(self, others: Mapping[str, Outcome]) -> None:
        """If this raises a StorageError, the outcomes still last as long as this object does."""
        self._unsaved = merged(self._unsaved, others)
        outcomes = self.outcomes()
        changed = {key: outcomes[key]._asdict() for key in sorted(self._unsaved)}
        self._data.write(self._data.read() | changed)
        self._unsaved = {}


def is_due(key: str, outcomes: Mapping[str, Outcome]) -> bool:
    """Whether a puzzle was missed, and enough of these others have been tried since."""
    outcome = outcomes[key]
    if outcome.is_solved:
        return False
    return sum(max(each) > outcome.missed for each in outcomes.values()) >= TRIED_BEFORE_A_RETURN


def import_outcomes(device: Device, data: Mapping[str, Any]) -> Message:
    if outcomes := outcomes_in(data, device.now()):
        PuzzleProgress(device).adopt(outcomes)

    def report() -> str:
        counts = {
            _("Puzzle results in the file: {n}."): len(outcomes),
            _("Puzzle results left out as damaged: {n}."): len(data) - len(outcomes),
        }
        return " ".join(text.format(n=n) for text, n in counts.items() if n)

    return report


def next_puzzle(puzzles: Sequence[Puzzle], outcomes: Mapping[str, Outcome], after: str) -> Puzzle:
    """A missed one that is due, or else a new one, or else the one that was tried longest ago.

    `after` is the key of the puzzle that has just been tried, which is the last choice.
    """
    tried = sorted((p for p in puzzles if p.key in outcomes), key=lambda p: max(outcomes[p.key]))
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
