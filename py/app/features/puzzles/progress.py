"""How each puzzle has gone, and so which comes next."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from app.decoder import Count, decode_or_none
from app.device import Device
from app.features.puzzles.catalogue import Puzzle
from app.storage.feature_data import FeatureData
from app.text.language import Message, _

SOLVED_PER_GRADE = 4
TRIED_BEFORE_A_RETURN = 3


class Outcome(NamedTuple):
    """When a puzzle was last solved with no mistake, and last missed: seconds since 1970, or 0."""

    solved: Count
    missed: Count

    @property
    def is_solved(self) -> bool:
        return self.solved > self.missed

    @property
    def is_missed(self) -> bool:
        return self.missed > 0 and not self.is_solved


def outcomes_in(data: Mapping[str, Any]) -> dict[str, Outcome]:
    """The entries that can be read."""
    keys = [key for key in data if re.fullmatch("[0-9a-f]{10}", key)]
    return {key: outcome for key in keys if (outcome := decode_or_none(Outcome, data[key]))}


def merged(ours: Mapping[str, Outcome], theirs: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """The later of each time is kept, so the order of merging doesn't matter."""
    both = {key: Outcome._make(map(max, ours[key], theirs[key])) for key in ours.keys() & theirs}
    return {**ours, **theirs, **both}


class PuzzleProgress:
    def __init__(self, device: Device) -> None:
        self._device, self._data = device, FeatureData(device.store, "puzzles")
        self._unsaved: dict[str, Outcome] = {}

    def outcomes(self) -> dict[str, Outcome]:
        return merged(outcomes_in(self._data.read()), self._unsaved)

    def note(self, key: str, is_solved: bool) -> None:
        """The outcome comes after all that is stored, even if the clock has been set back."""
        latest = max(map(max, self.outcomes().values()), default=0)
        time = max(int(self._device.now().timestamp()), latest + 1)
        self.adopt({key: Outcome(time, 0) if is_solved else Outcome(0, time)})

    def adopt(self, others: Mapping[str, Outcome]) -> None:
        """If this raises a StorageError, the outcomes still last as long as this object does."""
        self._unsaved = merged(self._unsaved, others)
        outcomes = {key: outcome._asdict() for key, outcome in sorted(self.outcomes().items())}
        self._data.write(self._data.read() | outcomes)
        self._unsaved = {}


def import_outcomes(device: Device, data: Mapping[str, Any]) -> Message:
    if outcomes := outcomes_in(data):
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
