"""The way in to today's deal or an earlier one, and what follows a daily deal's last card."""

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
from app.text.language import N_, _
from app.text.players import short_date
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Button, Fit, Progress, working

SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK = 10
_FOR_EVERYONE = N_("The same cards for everyone today, against the hard bot. The first try counts.")
_BEFORE_MIDNIGHT = N_(
    "This deal was begun before midnight, and still counts if it is finished soon."
)


class DailyPanel(Panel):
    steps, watches_store = ("daily.turn_month",), True

    def __init__(self, app: App, day: date | None = None) -> None:
        """With no day the panel shows today, whichever day that comes to be."""
        self._app, self._chosen, self._day_in_month = app, day, day
        self._history, self._today = History(), app.device.now().date()
        self._month: Month | None = None
        self._result: DayResult | None = None
        self._sender = Sender(app.device, self._for_chat)
        self.add_ons, self.heading = (self._sender,), self._title

    @property
    def _day(self) -> date:
        return min(self._chosen or self._today, self._today)

    def _title(self) -> str:
        if self._day != self._today:
            return day_title(self._day)
        number = number_of(self._today)
        return _("Daily deal #{n}").format(n=number) if number else _("Daily deal")

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        while True:
            month = await self._look_up()
            self._app.refresh()
            if self._result:
                await self._result.find_figures()
            await month.find_pars()
            while self._app.device.now().date() == self._today:
                self._app.refresh()
                await self._app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    async def _look_up(self) -> Month:
        app = self._app
        self._history = history = await app.games.add_up(read_history, warns=True)
        self._today = app.device.now().date()
        save = history.result(self._day)
        self._result = DayResult(app, history, self._day, save) if save else None
        self._month = Month(app, history, self._day_in_month or self._today)
        return self._month

    @handles("daily.choose_day")
    def _choose_day(self, value: str) -> None:
        if (day := date.fromisoformat(value)) <= self._today:
            self._chosen = None if day == self._today else day
            self.start(self.run)

    @handles("daily.turn_month")
    def _turn_month(self, value: str) -> None:
        first = (self._day_in_month or self._today).replace(day=1)
        day = (first + timedelta(days=31 if value == "1" else -1)).replace(day=1)
        if day <= self._today:
            self._day_in_month = day
            self.start(self.run)

    @handles("daily.play")
    def _press_play(self) -> None:
        self.start(self._play)

    async def _play(self) -> None:
        await self._look_up()
        app, day, link = self._app, self._day, GameLink(daily_record(self._day))
        attempt = self._history.attempt(day, app.device.now())
        if attempt and not attempt.is_finished:
            app.resume(attempt.key)
        elif begun := half_played(app.games.unfinished()).get(day):
            app.resume(begun.key)
        elif day == self._today or self._result:
            app.play(LocalGame(app, game_from_link(app, DAILY, link)))
        else:
            open_game(app, link, DAILY)

    def _for_chat(self) -> str:
        return self._result.for_chat(self._sender) if self._result else ""

    def scene(self) -> DailyPage | Progress:
        if self._month is None:
            return working()
        history, begun = self._history, half_played(self._app.games.unfinished())
        hours, minutes = divmod(ceil(self._app.device.seconds_to_midnight() / 60), 60)
        next_step = _("Play again for fun") if self._result else _("Play")
        return DailyPage(
            introduction="" if self._result else self._introduction(begun.get(self._day)),
            result=self._result.card(self._sender) if self._result else None,
            next_step=_("Continue") if self._day in begun else next_step,
            figures=(
                Figure(_("Streak"), str(history.current_streak(self._app.device.now()))),
                Figure(_("Best streak"), str(max(history.streaks.values(), default=0))),
                Figure(_("Next deal in"), _("{h} h {m} min").format(h=hours, m=minutes)),
            ),
            calendar=self._month.scene(self._day, self._today, begun),
        )

    def _introduction(self, begun: Save | None) -> str:
        day, now = self._day, self._app.device.now()
        coming = begun or Save.new(DAILY, daily_record(day), now, ())
        if coming.practice or (not coming.is_played and self._app.games.is_repeat(coming)):
            return _("You have played these cards before, so this game is only practice.")
        if day in self._history.previewed:
            return _("You played these cards before their day, so they won’t count for the streak.")
        if day == self._today:
            return _(_FOR_EVERYONE)
        if self._history.attempt(day, now):
            return _(_BEFORE_MIDNIGHT)
        text = _("The deal of {date}. You can play it now, but it won’t count for the streak.")
        return text.format(date=short_date(day))


class DailyEnding(AddOn):
    def __init__(self, app: App, day: date, save: Save) -> None:
        self._app, self._day, self._save = app, day, save
        self._result: DayResult | None = None
        self._sender = Sender(app.device, self._for_chat)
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

    def _for_chat(self) -> str:
        return self._result.for_chat(self._sender) if self._result else ""

    def amend_result(self, result: Result) -> Result:
        own, label = self._result, _("Share the result")
        buttons = [Button(self._open_calendar, _("Calendar"), fit=Fit.ANY_TIME)]
        if not own or own.is_first:
            is_busy = not (own and own.is_complete)
            buttons += [Button(self._sender.send, label, None, is_busy, Fit.THIS_GAME)]
        return result._replace(card=self._card()).with_buttons(*buttons)

    def _card(self) -> ScoreCard | Progress:
        """Here the result's own buttons offer to share it, and its notes tell of any help."""
        card = self._result and self._result.card(self._sender)
        return card._replace(can_share=False, is_assisted=False) if card else working()
