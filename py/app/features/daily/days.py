"""Each day's deal, the game that stands for each day, and the streaks."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import count

from app.decoder import is_playable_day
from app.storage.saves import Save
from bots import choose_card
from engine import Record
from engine.rules import stars_for
from engine.work import Work

DAILY = "daily"
"""This is both the kind of a game with a day's cards, and the start of a day's seed."""
GRACE = timedelta(hours=1)
"""An attempt that begins just before midnight has this long to end."""
FIRST_DAY = date(2026, 12, 1)
"""Its deal is number 1. Earlier days can be played too, and have no number."""
_SETTINGS = {"way": "team", "seats": "human", "deals": "1", "dealer": "1", "house": ""}
_AS_CHOICE = _SETTINGS | {"way": "choice", "seats": "human-hard"}
"""A stored day may have been played so."""
_DAY = timedelta(days=1)
_DATE_LINE = timedelta(hours=12)
"""Clocks that have gone forward by so much have crossed the date line, and skipped a date."""


@lru_cache(maxsize=4)
def daily_record(day: date) -> Record:
    """The first of the day's numbered decks on which the easy bot earns a star."""
    seeds = (f"{DAILY}{day.isoformat().replace('-', '')}t{number}" for number in count())
    records = (Record.from_fields(_SETTINGS | {"seed": seed}) for seed in seeds)
    return next(filter(_gives_easy_a_star, records))


def _gives_easy_a_star(record: Record) -> bool:
    deal = record.replay().deal
    while not deal.is_over:
        deal = deal.play(choose_card(deal.view(deal.turn), "easy"))
    return stars_for(sum(deal.scores), deal.players) > 0


def number_of(day: date) -> int | None:
    return (day - FIRST_DAY).days + 1 if day >= FIRST_DAY else None


def day_of_cards(record: Record) -> date | None:
    """The day whose cards these are, whoever plays them."""
    try:
        day = date.fromisoformat(re.sub(r"t\d+$", "", record.seed.removeprefix(DAILY)))
    except ValueError:
        return None
    return day if record.seed.startswith(DAILY) and is_playable_day(day) else None


def day_dealt(save: Save) -> date | None:
    """The day whose deal this game has played from its first card, on that day or later."""
    day, record = day_of_cards(save.record), save.record
    is_same = record.settings() in (_SETTINGS, _AS_CHOICE) and save.kind == DAILY
    is_same = is_same and not (record.rival or record.first or save.began_at)
    return day if day and day <= save.started.date() and is_same else None


class History:
    def __init__(self) -> None:
        self.games: defaultdict[date, list[Save]] = defaultdict(list)
        """The games that have played each day's deal, on that day or later."""
        self.finished: dict[date, datetime] = {}
        """The days that count for a streak, each with the start of its attempt."""
        self.previewed: set[date] = set()
        """The days whose cards were played before their date. No attempt counts on those."""
        self.streaks: dict[date, int] = {}
        """For each of the days that count, how many in a row had been played by then."""

    def current_streak(self, now: datetime) -> int:
        """Today doesn't break the run until it is over, nor yesterday while its attempt counts."""
        last = max((day for day in self.finished if day <= now.date() + _DAY), default=None)
        if last is None:
            return 0
        yesterday = self.attempt(now.date() - _DAY, now)
        is_alive = _follows(self.finished[last], yesterday.started if yesterday else now)
        return self.streaks[last] if is_alive else 0

    @property
    def best_streak(self) -> int:
        return max(self.streaks.values(), default=0)

    def attempt(self, day: date, now: datetime) -> Save | None:
        """The first attempt to end in time or, failing that, the first that still can."""
        saves = () if day in self.previewed else self.games.get(day, ())
        attempts = [save for save in saves if save.started.date() == day and not save.practice]
        valid = (s for s in attempts if is_in_time(s.started, s.time if s.is_finished else now))
        return min(valid, key=_rank, default=None)

    def result(self, day: date) -> Save | None:
        """The finished attempt that counts or, failing that, the first game that does not."""
        if day in self.finished:
            return self.attempt(day, self.finished[day])
        return min((s for s in self.games.get(day, ()) if s.is_finished), key=_rank, default=None)


def read_history(games: list[Save]) -> Work[History]:
    history = History()
    for save in games:
        yield
        if (day := day_dealt(save)) and save.tally:
            history.games[day].append(save)
        elif (day := day_of_cards(save.record)) and day > save.started.date() and save.is_played:
            history.previewed.add(day)
    last = None
    for day in sorted(history.games):
        yield
        if (attempt := history.attempt(day, history.games[day][0].time)) and attempt.is_finished:
            before = last if last and _follows(history.finished[last], attempt.started) else None
            history.streaks[day] = history.streaks[before] + 1 if before else 1
            history.finished[last := day] = attempt.started
    return history


def half_played(unfinished: Iterable[Save]) -> dict[date, Save]:
    """For each day, the first of these games that plays its deal."""
    return {day: save for save in reversed([*unfinished]) if (day := day_dealt(save))}


def is_in_time(started: datetime, ended: datetime) -> bool:
    return ended.date() <= started.date() or ended - started <= GRACE


def _follows(earlier: datetime, later: datetime) -> bool:
    """Whether the player has had no whole day between the two."""
    forward = (later.utcoffset() or timedelta()) - (earlier.utcoffset() or timedelta())
    has_skipped = forward >= _DATE_LINE
    return (later.date() - earlier.date()).days <= 1 + has_skipped


def _rank(save: Save) -> tuple[bool, bool, datetime]:
    return not save.is_finished, save.practice, save.time
