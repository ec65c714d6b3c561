"""How a day went: the attempt that counts, its par, and the streak."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from app.features.daily.origin import daily_record
from app.game.services import Services
from app.game.thinking import bot_card
from app.slices import in_slices
from app.storage.attempts import counting_attempts
from app.storage.collection import read_collection
from app.storage.saves import Save, UnreadableSaveError
from app.text import notices


class Day(NamedTuple):
    date: date
    attempt: Save | None
    """The one that counts, or still can."""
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
    device = services.device
    collection = await read_collection(device, services.saved_games)
    if not collection.is_whole:
        services.notify(notices.no_archive)
    attempts = await in_slices(device, counting_attempts(collection.entries(), device.now()))
    finished = {played for played, entry in attempts.items() if entry.is_finished}
    attempt = None
    if entry := attempts.get(day):
        with suppress(UnreadableSaveError):
            save = Save.from_text(entry.text).checked()
            attempt = save._replace(id=entry.key, fork_of=entry.game_id)
    par = await _par(services, day) if day in finished else None
    return Day(day, attempt, streak(finished, day), par)


async def _par(services: Services, day: date) -> int:
    match = daily_record(day).replay()
    while not match.is_over:
        match = match.play(await bot_card(services, match, "hard"))
    return match.scores[0] - match.scores[1]
