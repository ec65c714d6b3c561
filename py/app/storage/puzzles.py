"""How each puzzle has gone. It is one text, since hundreds of keys would slow the start."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.device import Device

KEY = "puzzles"
DAMAGED = "puzzles-damaged"


class Outcome(NamedTuple):
    """When a puzzle was last solved with no mistake, and last missed: seconds since 1970, or 0."""

    solved: int = 0
    missed: int = 0

    @property
    def is_solved(self) -> bool:
        return self.solved > self.missed

    @property
    def is_missed(self) -> bool:
        return self.missed > 0 and not self.is_solved


def outcomes_in(data: Mapping[str, Any]) -> dict[str, Outcome]:
    """The entries that can be read."""
    found = {}
    for key, entry in data.items():
        match entry:
            case {"solved": int(solved), "missed": int(missed)} if re.fullmatch(
                "[0-9a-f]{10}", key
            ):
                if 0 <= min(solved, missed) <= max(solved, missed) < 2**53:
                    found[key] = Outcome(solved, missed)
    return found


def as_data(outcomes: Mapping[str, Outcome]) -> dict[str, dict[str, int]]:
    return {key: outcomes[key]._asdict() for key in sorted(outcomes)}


def merged(ours: Mapping[str, Outcome], theirs: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """The later of each time, so the order of merging doesn't matter."""
    both = {key: Outcome._make(map(max, ours[key], theirs[key])) for key in ours.keys() & theirs}
    return {**ours, **theirs, **both}


class PuzzleProgress:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._unsaved: dict[str, Outcome] = {}

    def outcomes(self) -> dict[str, Outcome]:
        return merged(outcomes_in(self._stored() or {}), self._unsaved)

    def note(self, key: str, is_solved: bool) -> None:
        """It comes after all that is stored, even if the clock has been set back."""
        latest = max(map(max, self.outcomes().values()), default=0)
        time = max(int(self._device.now().timestamp()), latest + 1)
        self.adopt({key: Outcome(solved=time) if is_solved else Outcome(missed=time)})

    def adopt(self, others: Mapping[str, Outcome]) -> None:
        """If this raises a StorageError, the outcomes still last as long as this object does."""
        self._unsaved = merged(self._unsaved, others)
        store, stored = self._device.store, self._stored()
        if stored is None:
            store.set(DAMAGED, store.get(KEY) or "")
        store.set(KEY, json.dumps((stored or {}) | as_data(self.outcomes())))
        self._unsaved = {}

    def _stored(self) -> dict[str, Any] | None:
        """None if the text is damaged."""
        try:
            data = json.loads(self._device.store.get(KEY) or "{}")
        except (ValueError, RecursionError):
            return None
        return data if isinstance(data, dict) else None
