"""What to call the players, and their game."""

import unicodedata
from datetime import date

from app.text.language import _, later
from engine import Record
from engine.rules import HUMAN

_LEVELS = {"easy": later("easy"), "medium": later("medium"), "hard": later("hard")}
_WAYS = {"classic": later("Classic"), "choice": later("Choice")}


def seat_names(record: Record) -> tuple[str, ...]:
    """A different name for each seat, safe to put inside a sentence."""
    given = record.afresh().names if record.rival else record.names
    names = [name or _default_name(record, seat) for seat, name in enumerate(given)]
    folded = [name.casefold() for name in names]
    return tuple(
        _isolated(name) + (f" ({seat + 1})" if folded.count(folded[seat]) > 1 else "")
        for seat, name in enumerate(names)
    )


def rival_name(record: Record) -> str:
    return _isolated(record.names[record.people[0]]) or _("Challenger")


def seat_level(record: Record, seat: int) -> str:
    """A bot's level, where it matters: in Classic every bot only flips."""
    kind = record.seats[seat]
    return _(_LEVELS[kind]) if kind != HUMAN and record.rules.choose_cards else ""


def way_name(way: str) -> str:
    return _(_WAYS[way])


def short_date(day: date) -> str:
    return _("{year}-{month}-{day}").format(
        year=day.year, month=f"{day.month:02}", day=f"{day.day:02}"
    )


def _default_name(record: Record, seat: int) -> str:
    if record.seats[seat] == HUMAN:
        return _("Player") if len(record.people) == 1 else _("Player {n}").format(n=seat + 1)
    is_only_bot = len(record.seats) - len(record.people) == 1
    return _("Bot") if is_only_bot else _("Bot {n}").format(n=seat + 1)


def _isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the words and numbers beside it."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name
