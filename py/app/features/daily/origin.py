"""The deal of each day, and how it is known when it arrives as a link."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from app.storage.saves import DAILY, Save
from engine import Record


def daily_record(day: date) -> Record:
    digits = day.isoformat().replace("-", "")
    return Record.from_link(f"way=choice&seats=human-hard&deals=1&dealer=1&seed=daily{digits}")


def entry_point(record: Record, today: date) -> str | None:
    """Today's deal counts from its first card, and under any names."""
    return DAILY if replace(record, names=("", "")) == daily_record(today) else None


def day_dealt(save: Save) -> date | None:
    """The day whose deal this game has played from its first card, on that day or later."""
    record = save.record
    with suppress(ValueError):
        day = date.fromisoformat(record.seed.removeprefix(DAILY))
        is_same = replace(record, names=("", ""), moves=()) == daily_record(day)
        return day if is_same and not save.began_at and day <= save.started.date() else None
    return None
