"""What each animal says of itself, and what a bout against it must come to."""

from typing import NamedTuple

from app.text import cards as words
from app.text.language import N_, _
from app.text.players import ANIMALS


class Rung(NamedTuple):
    line: str
    """It gives away the habit that `bots/animals.py` plays by."""
    margins: tuple[int, int, int]
    """The least margin over both games for each number of stars. One earns the rung."""

    def stars(self, margin: int) -> int:
        return sum(margin >= least for least in self.margins)


RUNGS = {
    "mouse": Rung(N_("I love pairs so much that I add them to your tricks."), (1, 120, 190)),
    "chick": Rung(N_("I only mind my own tricks. Yours get any old card."), (1, 20, 35)),
    "bunny": Rung(N_("I’m in such a hurry that I sometimes hand you a pair."), (1, 15, 25)),
    "puppy": Rung(
        N_("I go for the points on the table, and never plan my next card."), (1, 12, 24)
    ),
    "badger": Rung(
        N_("I never count cards. I spoil with anything that isn’t on the table."), (1, 8, 16)
    ),
    "fox": Rung(N_("I can’t keep a three: I spend it on spoiling your trick."), (1, 7, 14)),
    "raccoon": Rung(N_("I spoil with my lowest safe card, so my high ones pile up."), (1, 6, 12)),
    "wolf": Rung(
        N_("I see only this trick, and never give up points now to win more later."), (1, 4, 7)
    ),
    "eagle": Rung(N_("I circle for seven tricks. In the last three I make no mistake."), (1, 3, 5)),
    "dragon": Rung(
        N_("I doze through the first three tricks. Get ahead before I wake."), (-2, 1, 3)
    ),
    "tiger": Rung(N_("I spoil like a master, but in my own tricks I grab what I see."), (-3, 0, 2)),
    "lion": Rung(
        N_("I count everything, but I spot a distant straight or flush late."), (-5, -2, 0)
    ),
}


def animal_name(animal: str) -> str:
    return _(ANIMALS[animal].name)


def number_of(animal: str) -> int:
    """From 0."""
    return list(RUNGS).index(animal)


def above(animal: str) -> str | None:
    return next(iter(list(RUNGS)[number_of(animal) + 1 :]), None)


def goal(animal: str) -> str:
    if (least := RUNGS[animal].margins[0]) > 0:
        return _("Score more over the two games to earn the rung.")
    return _("Finish no more than {points} behind to earn the rung.").format(
        points=words.points(-least)
    )


def star_margins(animal: str) -> str:
    steps = enumerate(RUNGS[animal].margins, 1)
    return " · ".join(f"{'★' * stars}\N{NO-BREAK SPACE}{words.signed(n)}" for stars, n in steps)
