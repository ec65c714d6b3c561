"""How a day went: the attempt that counts, its par, and the streak."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from app.features.daily.origin import ORIGIN, daily_record
from app.game.services import Services
from app.game.thinking import bot_card
from app.storage.saves import Save


class Day(NamedTuple):
    date: date
    attempt: Save | None
    """The first attempt, which is the one that counts."""
    streak: int
    par: int | None
    """Hard's margin from the player's seat. It is worked out once the attempt is finished."""


def streak(finished: Collection[date], today: date) -> int:
    """Days in a row up to today. Today doesn't break the run until it is over."""
    last = today if today in finished else today - timedelta(days=1)
    days = 0
    while last - timedelta(days=days) in finished:
        days += 1
    return days


async def look_up(services: Services, day: date) -> Day:
    attempts = sorted(await services.saved_games.with_origin(ORIGIN), key=lambda save: save.started)
    firsts = {save.started.date(): save for save in reversed(attempts)}
    finished = {played for played, save in firsts.items() if save.record.is_finished}
    par = await _par(services, day) if day in finished else None
    return Day(day, firsts.get(day), streak(finished, day), par)


async def _par(services: Services, day: date) -> int:
    match = daily_record(day).replay()
    while not match.is_over:
        match = match.play(await bot_card(services, match, "hard"))
    return match.scores[0] - match.scores[1]
