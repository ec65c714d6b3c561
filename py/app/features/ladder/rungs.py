"""The order of the rungs, and what a bout on each must come to."""

from app.text import cards as words
from app.text.language import _
from engine.animals import ANIMALS, LADDER


def animal_name(animal: str) -> str:
    return _(ANIMALS[animal].name)


def number_of(animal: str) -> int:
    """From 0."""
    return LADDER.index(animal)


def above(animal: str) -> str | None:
    return next(iter(LADDER[number_of(animal) + 1 :]), None)


def goal(animal: str) -> str:
    if (least := ANIMALS[animal].stars_from[0]) > 0:
        return _("Score more over the two games to earn the rung.")
    return _("Finish no more than {points} behind to earn the rung.").format(
        points=words.points(-least)
    )


def star_margins(animal: str) -> str:
    steps = enumerate(ANIMALS[animal].stars_from, 1)
    return " · ".join(f"{'★' * stars}\N{NO-BREAK SPACE}{words.signed(n)}" for stars, n in steps)
