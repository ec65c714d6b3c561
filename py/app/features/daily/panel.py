"""The way in to today's deal or an earlier one, and what follows a daily deal's last card."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil

from app.features.daily.card import DayResult, day_title
from app.features.daily.days import (
    DAILY,
    History,
    daily_record,
    half_played,
    number_of,
    read_history,
)
from app.features.daily.home import SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK
from app.features.daily.month import Month
from app.features.daily.scenes import DailyPage, Figure, ScoreCard
from app.felt.result import Result
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.players import game_from_link
from app.screens.app import AddOn, App
from app.screens.opening import open_game
from app.screens.sending import Sender
from app.storage.saves import Save
from app.text.language import _
from app.text.players import short_date
from app.ui.actions import Intent, handles, name_of
from app.ui.components import Panel
from app.ui.scenes import Button, Fit, Progress, working


class Days:
    """What the panel shows for as long as the date stays the same."""

    def __init__(self, app: App, history: History, today: date, chosen: date) -> None:
        self._app, self.history, self.today = app, history, today
        self.month = Month(app, history, chosen)
        self.begun = half_played(app.games.unfinished())
        self.choose(chosen)

    def choose(self, day: date) -> None:
        save = self.history.result(day)
        self.chosen = day
        self.result = DayResult(self._app, self.history, day, save) if save else None
        app = self._app
        coming = self.begun.get(day) or Save.new(DAILY, daily_record(day), app.device.now(), ())
        is_repeat = not coming.is_played and app.games.is_repeat(coming)
        self.is_practice = coming.practice or is_repeat

    @property
    def attempt(self) -> Save | None:
        return self.history.attempt(self.chosen, self._app.device.now())

    def turn_month(self, forwards: bool) -> None:
        days, one_day = self.month.days, timedelta(days=1)
        if (day := days[-1] + one_day if forwards else days[0] - one_day) <= self.today:
            self.month = Month(self._app, self.history, day)


class DailyPanel(Panel):
    add_ons: Sequence[Sender]

    def __init__(self, app: App, day: date | None = None) -> None:
        """With no day the panel shows today, whichever day that comes to be."""
        self._app, self._chosen = app, day
        self._looked_up: Days | None = None
        self._sender = Sender(app.device, self._for_chat)
        self.add_ons = (self._sender,)

    @property
    def title(self) -> str:
        if self._chosen is None or self._chosen == self._app.device.now().date():
            number = number_of(self._app.device.now().date())
            return _("Daily deal #{n}").format(n=number) if number else _("Daily deal")
        return day_title(self._chosen)

    @property
    def _days(self) -> Days | None:
        days = self._looked_up
        return days if days and days.today == self._app.device.now().date() else None

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        while True:
            days = await self._todays()
            self._app.refresh()
            if days.result:
                await days.result.find_figures()
            await days.month.find_results()
            while self._days:
                self._app.refresh()
                await self._app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    @handles("redraw")
    def _look_at_the_date(self) -> None:
        if not self._days:
            self.start(self.run)

    @handles("daily.choose_day")
    def _choose_day(self, value: str) -> None:
        day = date.fromisoformat(value)
        if (days := self._days) and day <= days.today:
            self._chosen = None if day == days.today else day
            days.choose(day)
        self.start(self.run)

    def welcomes(self, press: Intent) -> bool:
        return press.action == name_of(self._turn_month)

    @handles("daily.turn_month")
    def _turn_month(self, value: str) -> None:
        if days := self._days:
            days.turn_month(forwards=value == "1")
        self.start(self.run)

    @handles("daily.play")
    def _press_play(self) -> None:
        self.start(self._play)

    async def _play(self) -> None:
        app, days = self._app, await self._todays()
        attempt, record = days.attempt, daily_record(days.chosen)
        if attempt and not attempt.record.is_finished:
            app.resume(attempt.key)
        elif begun := days.begun.get(days.chosen):
            app.resume(begun.key)
        elif days.chosen == days.today or days.result:
            app.play(LocalGame(app, game_from_link(app, DAILY, GameLink(record))))
        else:
            open_game(app, GameLink(record), DAILY)

    async def _todays(self) -> Days:
        """Look the days up, unless that has been done since midnight."""
        while (days := self._days) is None:
            history, today = (
                await self._app.games.add_up(read_history, warns=True),
                self._app.device.now().date(),
            )
            self._looked_up = Days(self._app, history, today, min(self._chosen or today, today))
        return days

    def _for_chat(self) -> str:
        days = self._looked_up
        return days.result.for_chat(self._sender) if days and days.result else ""

    def scene(self) -> DailyPage | Progress:
        if (days := self._days) is None:
            return working()
        history = days.history
        hours, minutes = divmod(ceil(self._app.device.seconds_to_midnight() / 60), 60)
        next_step = _("Play again for fun") if days.result else _("Play")
        return DailyPage(
            introduction="" if days.result else _introduction(days),
            result=days.result.card(self._sender) if days.result else None,
            next_step=_("Continue") if days.chosen in days.begun else next_step,
            figures=(
                Figure(_("Streak"), str(history.current_streak(self._app.device.now()))),
                Figure(_("Best streak"), str(max(history.streaks.values(), default=0))),
                Figure(_("Next deal in"), _("{h} h {m} min").format(h=hours, m=minutes)),
            ),
            calendar=days.month.scene(days.chosen, days.today, days.begun),
        )


class DailyEnding(AddOn):
    add_ons: Sequence[Sender]

    def __init__(self, app: App, day: date, save: Save) -> None:
        self._app, self._day, self._save = app, day, save
        self._result: DayResult | None = None
        self._sender: Sender = Sender(
            app.device, lambda: self._result.for_chat(self._sender) if self._result else ""
        )
        self.add_ons = (self._sender,)

    async def run(self) -> None:
        if not self._result:
            history = await self._app.games.add_up(read_history, warns=True)
            self._result = DayResult(self._app, history, self._day, self._save)
            self._app.refresh()
        await self._result.find_figures()

    @handles("daily.calendar")
    def _open_calendar(self) -> None:
        self._app.stack.open(DailyPanel(self._app, self._day))

    def amend_result(self, result: Result) -> Result:
        buttons = [Button(self._open_calendar, _("Calendar"), fit=Fit.ANY_TIME)]
        if not self._result or self._result.is_first:
            is_busy = not (self._result and self._result.is_complete)
            buttons += [
                Button(self._sender.send, _("Share the result"), None, is_busy, Fit.THIS_GAME)
            ]
        return result._replace(card=self._card()).with_buttons(*buttons)

    def _card(self) -> ScoreCard | Progress:
        """Here the result's own buttons offer to share it, and its notes tell of any help."""
        result = self._result
        return (
            result.card(self._sender)._replace(can_share=False, is_assisted=False)
            if result
            else working()
        )


def _introduction(days: Days) -> str:
    if days.is_practice:
        return _("You have played these cards before, so this game is only practice.")
    if days.chosen in days.history.previewed:
        return _("You played these cards before their day, so they won’t count for the streak.")
    if days.chosen == days.today:
        return _("The same cards for everyone today, against the hard bot. The first try counts.")
    if days.attempt:
        return _("This deal was begun before midnight, and still counts if it is finished soon.")
    text = _("The deal of {date}. You can play it now, but it won’t count for the streak.")
    return text.format(date=short_date(days.chosen))
