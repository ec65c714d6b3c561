"""What each sound is made of: plucked notes, and the rustle of paper. Times are in seconds."""

from collections.abc import Sequence
from typing import NamedTuple


class Note(NamedTuple):
    start: float
    length: float
    level: float
    hertz: float
    attack: float = 0.004


class Rustle(NamedTuple):
    start: float
    length: float
    level: float
    first_hertz: float
    last_hertz: float
    attack: float = 0.001


def _pitch(semitones: int) -> float:
    """The semitones are counted from the C above middle C."""
    return float(523.25 * 2 ** (semitones / 12))


def _run(start: float, gap: float, length: float, level: float, *notes: int) -> list[Note]:
    """Notes one after another or, with no gap, a chord."""
    return [Note(start + n * gap, length, level, _pitch(note)) for n, note in enumerate(notes)]


def _snap(start: float, level: float) -> list[Rustle]:
    """The crack of a card's edge, and the cloth's dull answer."""
    return [Rustle(start, 0.05, level, 4200, 2400), Rustle(start, 0.1, level * 1.6, 420, 180)]


_RIFFLE = [
    Rustle(0.4 * (n / 18) ** 0.8, 0.045, 0.3 + n % 3 * 0.06, 2600 + n * 7 % 5 * 450, 2000)
    for n in range(18)
]
_DEALING = [Rustle(0.5 + n * 0.06, 0.09, 0.25, 1800 + n % 2 * 700, 4500, 0.012) for n in range(8)]

SOUNDS: dict[str, Sequence[Note | Rustle]] = {
    "slide": [Rustle(0, 0.3, 0.16, 1400, 5200, 0.06)],
    "snap": _snap(0, 0.55),
    "sweep": [Rustle(0, 0.45, 0.2, 3800, 700, 0.09), *_snap(0.33, 0.2)],
    "shuffle": [*_RIFFLE, *_snap(0.43, 0.45), *_DEALING],
    "spoil": [*_snap(0, 0.35), *_run(0.03, 0.09, 0.25, 0.16, -17, -23)],
    **{f"count-{n}": _run(0, 0, 0.2, 0.12, note) for n, note in enumerate((0, 2, 4, 7, 9), 1)},
    "nothing": _run(0, 0.1, 0.25, 0.06, -8, -12),
    "small": _run(0, 0.07, 0.5, 0.11, 7, 12),
    "big": [*_run(0, 0.07, 0.35, 0.11, 4, 7, 12), *_run(0.21, 0, 0.8, 0.08, 0, 7, 16)],
    "grand": [
        *_run(0, 0.08, 0.25, 0.13, 7, 7, 7),
        *_run(0.26, 0, 0.5, 0.09, -4, 3, 12),
        *_run(0.44, 0, 0.5, 0.09, -2, 5, 14),
        *_run(0.62, 0.012, 1.1, 0.09, -12, 0, 7, 12, 16),
    ],
    "turn": _run(0, 0.18, 0.5, 0.14, 7, 12, 7),
    "win": [*_run(0, 0.11, 0.4, 0.13, 0, 4, 7, 12, 7), *_run(0.58, 0.02, 1.2, 0.09, 0, 7, 12, 16)],
}

VIBRATIONS = {
    "snap": [8],
    "small": [15],
    "big": [15, 60, 25],
    "grand": [20, 60, 20, 60, 20, 440, 70],
    "turn": [30, 150, 30],
    "win": [25, 90, 25, 440, 70],
}
"""Milliseconds, on and off by turns."""
