"""The deal of each day, and how it is known when it arrives as a link."""

from dataclasses import replace
from datetime import date

from app.storage.saves import DAILY
from engine import Record


def daily_record(day: date) -> Record:
    digits = day.isoformat().replace("-", "")
    return Record.from_link(f"way=choice&seats=human-hard&deals=1&dealer=1&seed=daily{digits}")


def entry_point(record: Record, today: date) -> str | None:
    """Today's deal counts from its first card, and under any names."""
    return DAILY if replace(record, names=("", "")) == daily_record(today) else None
