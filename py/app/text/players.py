"""What to call the players, the bots and their game."""

import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from app.text.language import N_, _, cached_words, ngettext, translator
from app.text.phrases import Name, You
from engine.animals import BOTS, LADDER
from engine.names import name_key
from engine.rules import HUMAN, ROBOT, SECOND_HAND, TRICKS_PER_DEAL, Rules, is_bot


class Character(NamedTuple):
    name: str
    avatar: str
    """The name of a picture in Fluent Emoji."""


CHARACTERS = {
    **{kind: Character(animal.name, animal.avatar) for kind, animal in BOTS.items()},
    ROBOT: Character(N_("Robot"), "robot"),
}
"""How each kind of bot looks."""

_LEVEL_NAMES = {"easy": N_("easy"), "medium": N_("medium"), "hard": N_("hard")}
_WAYS = {"classic": N_("Classic"), "team": N_("Team"), "choice": N_("Choice")}


@cached_words
def seat_names(seats: tuple[str, ...], given: tuple[str, ...], you: int | None) -> tuple[Name, ...]:
    """A different name for each seat, safe to put inside a sentence."""
    names = [name or _default_name(seats, seat, you) for seat, name in enumerate(given)]
    keys = list(map(name_key, names))
    return tuple(
        (You if seat == you or (you is not None and SECOND_HAND in seats) else Name)(
            isolated(name) + (f" ({seat + 1})" if keys.count(keys[seat]) > 1 else "")
        )
        for seat, name in enumerate(names)
    )


def only_one(seats: Sequence[int]) -> int | None:
    """Of the seats that people play on a device, the one that is "you": there must be no other."""
    return seats[0] if len(seats) == 1 else None


def isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the words and numbers beside it."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def level_name(kind: str, rules: Rules) -> str:
    """How strong a bot is, where that matters: in Classic every bot only flips."""
    if not (is_bot(kind) and rules.choose_cards):
        return ""
    if kind == ROBOT:
        return _("home-made")
    if kind in LADDER and not rules.team:
        return _("rung {n}").format(n=LADDER.index(kind) + 1)
    return _(_LEVEL_NAMES[BOTS[kind].level])


def way_name(way: str) -> str:
    return _(_WAYS[way])


def house_rules(rules: Rules) -> list[str]:
    """Those in force."""
    names = {
        _("Ace is high only"): rules.ace_high_only,
        _("Any run from the ten scores 50"): rules.any_suit_royal,
    }
    return [name for name, is_on in names.items() if is_on]


def deal_progress(number: int, length: int) -> str:
    """Which deal this is. The first has the number 0."""
    return _("Deal {n} of {total}").format(n=number + 1, total=length)


def deal_counter(number: int, length: int) -> str:
    """The short form of `deal_progress` for the top bar, where a single deal is not counted."""
    return _("Deal {n}/{total}").format(n=number + 1, total=length) if length > 1 else ""


def trick_counter(number: int) -> str:
    """Which trick of its deal this is, for the top bar. The first has the number 0."""
    return _("Trick {n}/{total}").format(n=number + 1, total=TRICKS_PER_DEAL)


def short_date(day: date) -> str:
    return translator.format_date(datetime.combine(day, time()), {"dateStyle": "medium"})


def month_and_year(day: date) -> str:
    options = {"month": "long", "year": "numeric"}
    return translator.format_date(datetime.combine(day, time()), options)


def date_and_time(moment: datetime) -> str:
    return translator.format_date(moment, {"dateStyle": "medium", "timeStyle": "short"})


def time_ago(span: timedelta) -> str:
    hours, minutes = divmod(span // timedelta(minutes=1), 60)
    if span.days > 0:
        return ngettext("{n} day ago", "{n} days ago", span.days).format(n=span.days)
    if hours > 0:
        return _("{n} h ago").format(n=hours)
    return _("{n} min ago").format(n=minutes) if minutes and not hours else _("just now")


def _default_name(seats: Sequence[str], seat: int, you: int | None) -> str:
    if seats[seat] == SECOND_HAND:
        return _("Second hand")
    if seats[seat] != HUMAN:
        return _(CHARACTERS[seats[seat]].name)
    if seat == you:
        return _("You")
    return _("Player") if seats.count(HUMAN) == 1 else _("Player {n}").format(n=seat + 1)
