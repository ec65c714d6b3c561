"""Long computations that can be put down and picked up again."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")

Work = Generator[None, None, T]
"""A piece of work yields wherever it may be paused, and returns its result."""


def each_of(function: Callable[[S], T], items: Iterable[S]) -> Work[list[T]]:
    """Like `map`, but it may be paused before each item."""
    results = []
    for item in items:
        yield
        results.append(function(item))
    return results


def finish(work: Work[T]) -> T:
    """Do all of the work at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
