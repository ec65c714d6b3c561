"""How the days have gone: the game that stands for each, and the streaks."""

import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta

from app.features.daily.origin import day_dealt
from app.game.services import Services
from app.slices import in_slices
from app.storage.attempts import counting_attempts
from app.storage.collection import Entry, read_collection
from app.storage.saves import Save, UnreadableSaveError
from app.text import notices
from engine.work import Work

_DAY = timedelta(days=1)


class History:
    """A day's saves are read only when they are asked for, since there may be thousands."""

    def __init__(self, attempts: dict[date, Entry], others: dict[str, list[Entry]]) -> None:
        self._attempts, self._others = attempts, others
        self.finished = {day for day, entry in attempts.items() if entry.is_finished}
        """The days that count for a streak."""
        self.best_streak = best_streak(self.finished)

    def attempt(self, day: date) -> Save | None:
        """The one that counts, or still can."""
        return _save_in(self._attempts[day]) if day in self._attempts else None

    def result(self, day: date) -> Save | None:
        """The finished attempt that counts or, failing that, the first game played too late."""
        if day in self.finished:
            return self.attempt(day)
        entries = self._others.get(day.isoformat().replace("-", ""), [])
        saves = map(_save_in, sorted(entries, key=lambda entry: entry.ended or entry.started))
        return next((save for save in saves if save and day_dealt(save) == day), None)


def streak(finished: Collection[date], today: date) -> int:
    """Days in a row up to today. Today doesn't break the run until it is over."""
    last = today if today in finished else today - _DAY
    days = 0
    while last - days * _DAY in finished:
        days += 1
    return days


def best_streak(finished: Collection[date]) -> int:
    return max((streak(finished, day) for day in finished if day + _DAY not in finished), default=0)


async def read_history(services: Services) -> History:
    device = services.device
    collection = await read_collection(device, services.saved_games)
    if not collection.is_whole:
        services.notify(notices.no_archive)
    return await in_slices(device, _history(collection.entries(), device.now()))


def _history(entries: list[Entry], now: datetime) -> Work[History]:
    attempts = yield from counting_attempts(entries, now)
    others = defaultdict(list)
    for entry in entries:
        yield
        if entry.is_finished and (digits := re.search(r"seed=daily(\d{8})&", entry.text)):
            others[digits[1]].append(entry)
    return History(attempts, others)


def _save_in(entry: Entry) -> Save | None:
    with suppress(UnreadableSaveError):
        return Save.from_text(entry.text).checked()._replace(id=entry.key, fork_of=entry.game_id)
    return None
