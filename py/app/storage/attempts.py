"""Which attempt at a daily deal counts for its day."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from app.storage.collection import Entry
from app.storage.saves import DAILY
from engine.work import Work

GRACE = timedelta(hours=1)
"""An attempt that begins just before midnight has this long to end."""


def is_in_time(started: datetime, ended: datetime) -> bool:
    return ended.date() <= started.date() or ended - started <= GRACE


def counting_attempts(entries: Iterable[Entry], now: datetime) -> Work[dict[date, Entry]]:
    """For each day, the first attempt to end in time or, failing that, the first that still can."""
    best: dict[date, tuple[bool, datetime, Entry]] = {}
    for entry in entries:
        yield
        moment = entry.ended or entry.started  # Older saves don't say when they ended.
        if entry.origin == DAILY and is_in_time(
            entry.started, moment if entry.is_finished else now
        ):
            day, attempt = entry.started.date(), (not entry.is_finished, moment, entry)
            if day not in best or attempt[:2] < best[day][:2]:
                best[day] = attempt
    return {day: entry for day, (_is_unfinished, _moment, entry) in best.items()}
