"""Each day's deal and par, the game that stands for each day, and the streaks."""

from collections import defaultdict
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from app.decoder import is_playable_day
from app.game.services import Services
from app.game.thinking import bot_card
from app.storage.figures import keep_figure, stored_figures
from app.storage.library import Collection, Summary
from app.storage.saves import Save
from app.ui.scenes import Stars, stars_scene
from engine import Record
from engine.work import Work

DAILY = "daily"
"""This is both the origin of an attempt's save, and the start of a day's seed."""
GRACE = timedelta(hours=1)
"""An attempt that begins just before midnight has this long to end."""
FIRST_DAY = date(2026, 12, 1)
"""Its deal is number 1. Earlier days can be played too, and have no number."""
STARS_BELOW_PAR = (15, 5, 0)
"""For one, two and three stars: how far under par the margin may be."""
_DAY = timedelta(days=1)


def daily_record(day: date) -> Record:
    digits = day.isoformat().replace("-", "")
    fields = {"way": "choice", "seats": "human-hard", "deals": "1", "dealer": "1"}
    return Record.from_fields(fields | {"seed": DAILY + digits})


def is_deal_of(record: Record, day: date) -> bool:
    return replace(record, names=("", "")) == daily_record(day)


def number_of(day: date) -> int | None:
    return (day - FIRST_DAY).days + 1 if day >= FIRST_DAY else None


def stars_for(against_par: float) -> Stars:
    return stars_scene(sum(-against_par <= most for most in STARS_BELOW_PAR), len(STARS_BELOW_PAR))


def day_of_cards(record: Record) -> date | None:
    """The day whose cards these are, whoever plays them."""
    if record.seed.startswith(DAILY):
        with suppress(ValueError):
            day = date.fromisoformat(record.seed.removeprefix(DAILY))
            return day if is_playable_day(day) else None
    return None


def day_dealt(save: Save) -> date | None:
    """The day whose deal this game has played from its first card, on that day or later."""
    day = day_of_cards(save.record)
    is_same = day and day <= save.started.date() and is_deal_of(save.record.with_moves(()), day)
    return day if is_same and not save.began_at else None


def day_previewed(save: Save) -> date | None:
    """The day whose cards a person has played in this game before that day came."""
    day = day_of_cards(save.record) if save.origin != DAILY else None
    if not day or day <= save.started.date():
        return None
    return day if save.is_played else None


async def par_of(services: Services, day: date) -> int:
    """Par is the hard bot's margin from the player's seat."""
    store, name = services.device.store, f"par:{day}"
    if (par := stored_figures(store).get(name)) is None:
        match = daily_record(day).replay()
        while not match.is_over:
            match = match.play(await bot_card(services, match, "hard"))
        par = match.scores[0] - match.scores[1]
        keep_figure(store, name, par)
    return par


class History:
    """A day's games are replayed only when they are asked for, since there may be thousands."""

    def __init__(self) -> None:
        self.attempts: defaultdict[date, list[Summary]] = defaultdict(list)
        self.by_seed: defaultdict[str, list[Summary]] = defaultdict(list)
        """The finished games with a day's cards, whenever they were played."""
        self.finished: set[date] = set()
        """The days that count for a streak."""
        self.previewed: set[date] = set()
        """The days whose cards were played before their date. No attempt counts on those."""
        self.best_streak = 0

    def current_streak(self, now: datetime) -> int:
        """Just after midnight, yesterday's attempt may still be finished."""
        today = now.date()
        waits = {today, today - _DAY}.isdisjoint(self.finished) and self.attempt(today - _DAY, now)
        return streak(self.finished, today - _DAY if waits else today)

    def attempt(self, day: date, now: datetime) -> Save | None:
        """The attempt that counts, or still can."""
        game = counting_attempt(self.attempts.get(day, ()), now)
        return _checked(game) if game else None

    def result(self, day: date) -> Save | None:
        """The finished attempt that counts or, failing that, the first game that does not."""
        if day in self.finished:
            return _checked(min(filter(_ended_in_time, self.attempts[day]), key=_rank))
        saves = map(_checked, sorted(self.by_seed.get(daily_record(day).seed, ()), key=_rank))
        return next((save for save in saves if save and day_dealt(save) == day), None)


def read_history(collection: Collection) -> Work[History]:
    history = History()
    for game in collection.games:
        yield
        if _is_attempt(game.save):
            history.attempts[game.save.started.date()].append(game)
            if _ended_in_time(game):
                history.finished.add(game.save.started.date())
        if game.is_finished and game.save.record.seed.startswith(DAILY):
            history.by_seed[game.save.record.seed].append(game)
        if day := day_previewed(game.save):
            history.previewed.add(day)
    for day in history.previewed:
        history.attempts.pop(day, None)
    history.finished -= history.previewed
    history.best_streak = best_streak(history.finished)
    return history


def half_played(unfinished: Iterable[Save]) -> dict[date, Save]:
    """For each day, the first of these games that plays its deal."""
    return {day: save for save in reversed([*unfinished]) if (day := day_dealt(save))}


def is_in_time(started: datetime, ended: datetime) -> bool:
    return ended.date() <= started.date() or ended - started <= GRACE


def counting_attempt(attempts: Iterable[Summary], now: datetime) -> Summary | None:
    """Of a day's attempts, the first to end in time or, failing that, the first that still can."""
    valid = (
        game
        for game in attempts
        if (_ended_in_time(game) if game.is_finished else is_in_time(game.save.started, now))
    )
    return min(valid, key=_rank, default=None)


def still_counts(save: Save, collection: Collection | None, now: datetime) -> bool:
    """Whether an unfinished attempt can count. Until the other games are known, it is taken to."""
    if collection is None or save.game_id not in collection.copies:
        return True
    if any(day_previewed(game.save) == save.started.date() for game in collection.games):
        return False
    dailies = (game for game in collection.games if _is_attempt(game.save))
    game = counting_attempt(
        (g for g in dailies if g.save.started.date() == save.started.date()), now
    )
    return game is not None and game.key == save.id


def _is_attempt(save: Save) -> bool:
    return save.origin == DAILY and not save.practice


def _ended_in_time(game: Summary) -> bool:
    """An older release's save doesn't say when it ended."""
    return game.is_finished and is_in_time(game.save.started, game.save.ended or game.save.started)


def _rank(game: Summary) -> tuple[bool, bool, datetime]:
    return not game.is_finished, game.save.practice, game.save.ended or game.save.started


def _checked(game: Summary) -> Save | None:
    save = game.save
    return save.replace(id=game.key, fork_of=save.game_id) if save.scores() else None


def streak(finished: Container[date], today: date) -> int:
    """Days in a row up to today. Today doesn't break the run until it is over."""
    last = today if today in finished else today - _DAY
    days = 0
    while last - days * _DAY in finished:
        days += 1
    return days


def best_streak(finished: set[date]) -> int:
    return max((streak(finished, day) for day in finished if day + _DAY not in finished), default=0)
