"""Long computations that can be put down and picked up again."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields wherever it may be paused, and returns its result."""


def finish(work: Work[T]) -> T:
    """Do all of the work at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
