"""The way in to today's deal or an earlier one, and how the days have gone."""

from datetime import date, timedelta
from enum import StrEnum, auto
from math import ceil

from app.features.daily.card import DayResult
from app.features.daily.days import History, read_history, streak
from app.features.daily.month import Month
from app.features.daily.origin import daily_record
from app.features.daily.scenes import DailyPage, Figure
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import App
from app.storage.saves import DAILY
from app.text.language import _
from app.text.players import short_date
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress

SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 10


class DailyAction(StrEnum):
    PLAY_DAILY = auto()
    CHOOSE_DAY = auto()
    TURN_MONTH = auto()


class Days:
    """What the panel shows while it stays one date."""

    def __init__(self, app: App, history: History, today: date, chosen: date) -> None:
        self._app, self.history, self.today = app, history, today
        self.month = Month(app, history, chosen)
        self.choose(chosen)

    def choose(self, day: date) -> None:
        save = self.history.result(day)
        self.chosen = day
        self.result = DayResult(self._app, self.history, day, save) if save else None

    def turn_month(self, forwards: bool) -> None:
        days, one_day = self.month.days, timedelta(days=1)
        if (day := days[-1] + one_day if forwards else days[0] - one_day) <= self.today:
            self.month = Month(self._app, self.history, day)


class DailyPanel(Panel):
    def __init__(self, app: App, day: date | None = None) -> None:
        """With no day it is today's, whichever day that comes to be."""
        self._app, self._chosen = app, day
        self._looked_up: Days | None = None
        self._looks = 0

    @property
    def title(self) -> str:
        if self._chosen is None or self._chosen == self._app.device.now().date():
            return _("Daily deal")
        return _("Daily deal, {date}").format(date=short_date(self._chosen))

    @property
    def _days(self) -> Days | None:
        days = self._looked_up
        return days if days and days.today == self._app.device.now().date() else None

    def with_add_ons(self) -> tuple["DailyPanel | DayResult", ...]:
        days = self._looked_up
        return (self, days.result) if days and days.result else (self,)

    @handles(DailyAction.CHOOSE_DAY)
    def _choose_day(self, intent: Intent) -> None:
        day = date.fromisoformat(intent.value)
        if (days := self._days) and day <= days.today:
            self._chosen = None if day == days.today else day
            days.choose(day)

    @handles(DailyAction.TURN_MONTH)
    def _turn_month(self, intent: Intent) -> None:
        if days := self._days:
            days.turn_month(forwards=intent.value == "1")

    @handles(DailyAction.PLAY_DAILY)
    async def _play(self, _intent: Intent) -> None:
        app, days = self._app, self._days or await self._read_days()  # Midnight may have passed.
        attempt, record = days.history.attempt(days.chosen), daily_record(days.chosen)
        if attempt and not attempt.record.is_finished:
            app.resume(attempt.id)
        elif days.chosen == days.today:
            app.play(LocalGame.begin(app, record, "new" if attempt else DAILY))
        else:
            app.open_link(GameLink(record))

    def job(self) -> Job | None:
        if (days := self._days) is None:
            return Job(self._look_up)
        figures = days.result.job() if days.result else None
        return figures or days.month.job() or Job(self._watch_clock, self._looks)

    async def _look_up(self) -> None:
        while self._days is None:
            self._looked_up = await self._read_days()

    async def _read_days(self) -> Days:
        today = self._app.device.now().date()
        chosen = min(self._chosen or today, today)
        return Days(self._app, await read_history(self._app), today, chosen)

    async def _watch_clock(self) -> None:
        """A timer set for midnight would run late, since a locked phone stops it."""
        await self._app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)
        self._looks += 1

    def scene(self) -> DailyPage | Progress:
        if (days := self._days) is None:
            return Progress(_("One moment…"))
        history = days.history
        hours, minutes = divmod(ceil(self._app.device.seconds_to_midnight() / 60), 60)
        if days.result:
            next_step = _("Play again for fun")
        else:
            next_step = _("Continue") if history.attempt(days.chosen) else _("Play")
        return DailyPage(
            introduction="" if days.result else _introduction(days),
            result=days.result.card() if days.result else None,
            next_step=next_step,
            figures=(
                Figure(_("Streak"), str(streak(history.finished, days.today))),
                Figure(_("Best streak"), str(history.best_streak)),
                Figure(_("Next deal in"), _("{h} h {m} min").format(h=hours, m=minutes)),
            ),
            calendar=days.month.scene(days.chosen, days.today),
        )


def _introduction(days: Days) -> str:
    if days.chosen == days.today:
        return _("The same cards for everyone today, against the hard bot. The first try counts.")
    if days.history.attempt(days.chosen):
        return _("This deal was begun before midnight, and still counts if it is finished soon.")
    text = _("The deal of {date}. You can play it now, but it won’t count for the streak.")
    return text.format(date=short_date(days.chosen))


entry_point = DailyPanel
