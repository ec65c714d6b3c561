"""The deal of each day, and its par."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from app.game.services import Services
from app.game.thinking import bot_card
from app.storage.figures import keep_figure, stored_figures
from app.storage.saves import Save
from engine import Record

DAILY = "daily"
"""This is both the origin of an attempt's save, and the start of a day's seed."""


def daily_record(day: date) -> Record:
    digits = day.isoformat().replace("-", "")
    return Record.from_link(f"way=choice&seats=human-hard&deals=1&dealer=1&seed=daily{digits}")


def is_deal_of(record: Record, day: date) -> bool:
    return replace(record, names=("", "")) == daily_record(day)


def day_dealt(save: Save) -> date | None:
    """The day whose deal this game has played from its first card, on that day or later."""
    record = save.record
    with suppress(ValueError):
        day = date.fromisoformat(record.seed.removeprefix(DAILY))
        is_same = is_deal_of(record.with_moves(()), day)
        return day if is_same and not save.began_at and day <= save.started.date() else None
    return None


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
