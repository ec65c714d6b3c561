"""The daily deal: the same cards for everyone on a calendar date, against hard."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from app.part import Host
from app.saves import Save
from app.thinking import bot_card
from engine import Record


class Day(NamedTuple):
    date: date
    attempt: Save | None
    """The first attempt, which is the one that counts."""
    streak: int
    par: int | None
    """Hard's margin from the player's seat. It is worked out once the attempt is finished."""


def daily_record(day: date) -> Record:
    digits = day.isoformat().replace("-", "")
    return Record.from_link(f"way=choice&seats=human-hard&deals=1&dealer=1&seed=daily{digits}")


def is_daily(record: Record, day: date) -> bool:
    """Whether this is that day's deal, from its first card and under any names."""
    return replace(record, names=("", "")) == daily_record(day)


def streak(finished: Collection[date], today: date) -> int:
    """Days in a row up to today. Today doesn't break the run until it is over."""
    last = today if today in finished else today - timedelta(days=1)
    days = 0
    while last - timedelta(days=days) in finished:
        days += 1
    return days


async def look_up(host: Host, day: date) -> Day:
    attempts = sorted(await host.shelf.with_origin("daily"), key=lambda save: save.started)
    firsts = {save.started.date(): save for save in reversed(attempts)}
    finished = {played for played, save in firsts.items() if save.record.is_finished}
    par = await _par(host, day) if day in finished else None
    return Day(day, firsts.get(day), streak(finished, day), par)


async def _par(host: Host, day: date) -> int:
    match = daily_record(day).replay()
    while not match.is_over:
        match = match.play(await bot_card(host, match, "hard"))
    return match.scores[0] - match.scores[1]
