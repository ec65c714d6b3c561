"""The themes, and the lessons: each is a sentence, and a few positions that show it."""

from functools import cache
from typing import NamedTuple

from app.analysis.ideas import Idea
from app.features.puzzles.catalogue import MIXED, Puzzle, key_of
from app.game.links import GameLink
from app.text.language import N_, _
from engine import Record, link

THEMES = {
    "building": N_("Building"),
    "spoiling": N_("Spoiling"),
    "sacrifice": N_("Giving up a trick"),
    "straight": N_("Straights"),
    "flush": N_("Flushes"),
    "full_house": N_("Full houses"),
    "four": N_("Fours"),
}


class Lesson(NamedTuple):
    title: str
    text: str
    positions: tuple[str, ...]
    """For each, the keys of its link that differ. The easiest comes first."""


LESSONS = {
    Idea.BUILD: Lesson(
        N_("Count what you can finish"),
        N_("You lay three cards of your own trick, so go for the rank that you have most of."),
        (
            "dealer=1&seed=lesson48&moves=mMfSihxgsvZYFwUnPzlVdERNOTcabeWypHtrXuoQ",
            "dealer=1&seed=lesson1&moves=orLfwDgeypmHMIuBklGENszVPJaFnqbvTtCKSAOxWd",
            "dealer=1&seed=lesson1478&moves=NonftYdpJhQXqiemDbczOwBvSaLrAjTRZxksylug",
        ),
    ),
    Idea.BORROW: Lesson(
        N_("Borrow their card"),
        N_("Every card in your trick counts for you, so match the opponent’s too."),
        (
            "dealer=1&seed=lesson9&moves=HcRMPwIjGflCAoFsdxiQeuENghzOUSnBTmprVDvyaKYX",
            "dealer=1&seed=lesson194&moves=YIudXkVnpqPELxyGOgDjCsKUMSNAviwWrFbhlZmzHT",
            "dealer=0&seed=lesson4759&moves=ypXOJMwPqoUGTFNLrKDzhfkQCBEIsRAuxvSitYlHWmndaVc",
        ),
    ),
    Idea.UNMATCHED: Lesson(
        N_("Spoil with what they can’t match"),
        N_("In the opponent’s trick, lay a rank that they can’t match."),
        (
            "dealer=0&seed=lesson102&moves=lfYQSZhoOGKVJDwyXBRHjmFWCkqnIrEAbNcLTPsuzde",
            "dealer=0&seed=lesson1255&moves=rldpuFEbvsLKHxiJTwmMgzyQoOAPNGItSURCBDkafce",
            "dealer=0&seed=lesson20&moves=hPyDodiGBcxgUjYCkvIuznMsKtLFbmfrZwEaAlJOR",
        ),
    ),
    Idea.KEEP_SETS: Lesson(
        N_("Keep your pairs and threes"),
        N_("Spoil with single cards, and keep pairs and threes for your own tricks."),
        (
            "dealer=0&seed=lesson93&moves=VEFXYcxCApPJlDBGfUiIKnkgHrqMuOamLjeWdZNbT",
            "dealer=0&seed=lesson84&moves=FvkcVusQxeCSbUDHAziZwNdTGBtMRomJhOELKIYPqfp",
            "dealer=0&seed=lesson10&moves=LnAmgyIfecOYKuxwHTdWNbpzsSRrUFaQtlZviVJCq",
        ),
    ),
    Idea.RUNS: Lesson(
        N_("Mind straights and flushes"),
        N_("Cards of one suit, or close in rank, can make a flush (+20) or a straight (+15)."),
        (
            "dealer=0&seed=lesson281&moves=aDmnVUquSzWwAeFGhoTkBRKNtdEplMxsZLOgyJHcrXb",
            "dealer=0&seed=lesson7296&moves=MlfBCzJEUSPgjHqZQATinaOvutXebkswrWGYyIdLpcomhxN",
        ),
    ),
    Idea.LOOK_AHEAD: Lesson(
        N_("Count the next trick too"),
        N_("Before you lay a card, see what that leaves you for the next trick."),
        (
            "dealer=1&seed=lesson469&moves=sOmkQLYAweqPibGBSgTDVcNHWroXCKfEanzjvIUMRFpZ",
            "dealer=1&seed=lesson7202&moves=uyXDrbFeWQfazGigNBJHmSZtqdolcjCpsOxhTKvRUk",
            "dealer=0&seed=lesson2602&moves=kqtwdPEGceQOSuWHaLIBjyAUKmzCXFDnvbsTfYMoixh",
        ),
    ),
}


def known_topic(text: str) -> str:
    return text if text in THEMES or text in LESSONS else MIXED


def topic_name(topic: str) -> str:
    if topic in LESSONS:
        return _(LESSONS[Idea(topic)].title)
    return _(THEMES[topic]) if topic in THEMES else _("All themes")


@cache
def exercises(topic: str) -> tuple[Puzzle, ...]:
    """A lesson's positions, as puzzles with no grade. A theme has none."""
    positions = LESSONS[Idea(topic)].positions if topic in LESSONS else ()
    links = (f"way=choice&seats=human-hard&deals=1&{keys}" for keys in positions)
    records = (Record.from_fields(link.read(each)) for each in links)
    return tuple(Puzzle(key_of(each), each.to_link(), 0, (topic,)) for each in records)


class Step(NamedTuple):
    """One of a lesson's positions."""

    idea: Idea
    number: int
    """From 0."""

    @property
    def is_last(self) -> bool:
        return self.number == len(exercises(self.idea)) - 1

    @property
    def following(self) -> "Step | None":
        """After a lesson's last position comes the next lesson's first."""
        if not self.is_last:
            return self._replace(number=self.number + 1)
        later = list(LESSONS)[list(LESSONS).index(self.idea) + 1 :]
        return Step(later[0], 0) if later else None

    @property
    def link(self) -> GameLink:
        return exercises(self.idea)[self.number].link(self.idea)


class Course(NamedTuple):
    """Where a puzzle stands among the others."""

    topic: str
    puzzle: Puzzle | None
    """A position that came by a link may be none of the game's own puzzles."""
    step: Step | None
    will_return: bool
    solved_today: int


def step_of(topic: str, key: str) -> Step | None:
    keys = [exercise.key for exercise in exercises(topic)]
    return Step(Idea(topic), keys.index(key)) if key in keys else None
