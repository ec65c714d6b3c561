"""The way in to today's deal or an earlier one, and what follows a daily deal's last card."""

from collections.abc import Awaitable
from datetime import date, timedelta
from math import ceil

from app.features.daily.card import DayResult, day_title, short_title
from app.features.daily.days import (
    DAILY,
    History,
    daily_record,
    half_played,
    read_history,
)
from app.features.daily.friends import SentTotals
from app.features.daily.month import calendar
from app.features.daily.scenes import DailyPage, Figure
from app.felt.result import Result
from app.felt.state import FeltState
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
_FOR_EVERYONE = N_(
    "The same cards for everyone today. Play both hands for stars. The first try counts."
)
_BEFORE_MIDNIGHT = N_(
    "This deal was begun before midnight, and still counts if it is finished soon."
)


class DailyPanel(Panel):
    steps, watches_store = ("daily.turn_month",), True

    def __init__(self, app: App, friends: SentTotals, day: date | None = None) -> None:
        """With no day the panel shows today, whichever day that comes to be."""
        self._app, self._chosen, self._day_in_month = app, day, day
        self._friends, self._today = friends, app.device.now().date()
        self._history: History | None = None
        self._result: DayResult | None = None
        self._sender = Sender(app.device, self._for_chat)
        self.add_ons, self.heading = (self._sender,), self._title

    @property
    def _day(self) -> date:
        return min(self._chosen or self._today, self._today)

    def _title(self) -> str:
        return short_title(self._day) if self._day == self._today else day_title(self._day)

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        while True:
            await self._look_up()
            while self._app.device.now().date() == self._today:
                self._app.refresh()
                await self._app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    async def _look_up(self) -> History:
        app = self._app
        self._history = history = await app.games.add_up(read_history, warns=True)
        self._today = app.device.now().date()
        save = history.result(self._day)
        self._result = DayResult(history, self._friends, self._day, save) if save else None
        return history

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

    @handles("daily.play")
    def _press_play(self) -> None:
        self.start(self._play)

    async def _play(self) -> None:
        history = await self._look_up()
        app, day, link = self._app, self._day, GameLink(daily_record(self._day))
        attempt = history.attempt(day, app.device.now())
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
        if self._history is None:
            return working()
        history, begun = self._history, half_played(self._app.games.unfinished())
        hours, minutes = divmod(ceil(self._app.device.seconds_to_midnight() / 60), 60)
        next_step = _("Play again for fun") if self._result else _("Play")
        return DailyPage(
            introduction="" if self._result else self._introduction(history, begun.get(self._day)),
            result=self._result.card(self._sender) if self._result else None,
            next_step=_("Continue") if self._day in begun else next_step,
            figures=(
                Figure(_("Streak"), str(history.current_streak(self._app.device.now()))),
                Figure(_("Best streak"), str(history.best_streak)),
                Figure(_("Next deal in"), _("{h} h {m} min").format(h=hours, m=minutes)),
            ),
            calendar=calendar(
                history, self._day_in_month or self._today, self._day, self._today, begun
            ),
        )

    def _introduction(self, history: History, begun: Save | None) -> str:
        day, now = self._day, self._app.device.now()
        coming = begun or Save.new(DAILY, daily_record(day), now, ())
        if coming.practice or (not coming.is_played and self._app.games.is_repeat(coming)):
            return _("You have played these cards before, so this game is only practice.")
        if day in history.previewed:
            return _("You played these cards before their day, so they won’t count for the streak.")
        if day == self._today:
            return _(_FOR_EVERYONE)
        if history.attempt(day, now):
            return _(_BEFORE_MIDNIGHT)
        text = _("The deal of {date}. You can play it now, but it won’t count for the streak.")
        return text.format(date=short_date(day))


class DailyEnding(AddOn):
    """The day's own result leads with its stars and the streak, and its main button shares it."""

    watches_store = True

    def __init__(self, app: App, friends: SentTotals, day: date, game: LocalGame) -> None:
        self._app, self._friends, self._day, self._game = app, friends, day, game
        self._result: DayResult | None = None
        self._sender = Sender(app.device, self._for_chat)
        self.add_ons = (self._sender,)

    async def run(self) -> None:
        history = await self._app.games.add_up(read_history, warns=True)
        self._result = DayResult(history, self._friends, self._day, self._game.save)

    @handles("continue")
    def _share_or_go_on(self) -> Awaitable[None] | None:
        if self._result and self._result.can_share:
            return self._sender.send()
        if self._result:
            self._play_another()
        return None

    @handles("daily.play_another")
    def _play_another(self) -> None:
        self._app.play(self._game.rematch())

    @handles("daily.calendar")
    def _open_calendar(self) -> None:
        self._app.stack.open(DailyPanel(self._app, self._friends, self._day))

    def _for_chat(self) -> str:
        return self._result.for_chat(self._sender) if self._result else ""

    def amend_result(self, result: Result) -> Result:
        result = result.with_buttons(Button(self._open_calendar, _("Calendar"), fit=Fit.THIS_GAME))
        if not (own := self._result):
            return result._replace(subline="", next_step=_("One moment…"))
        card = own.card(self._sender)  # The result itself shows most of what the card would.
        card = card._replace(
            stars=None,
            standing="",
            is_assisted=False,
            can_share=False,
            figures=card.figures if card.figures[1:] else (),
        )
        result = result._replace(subline=own.standing(), card=card, next_step=_("Another deal"))
        if not own.can_share:
            return result
        result = result.with_buttons(Button(self._play_another, _("Another deal")))
        return result._replace(next_step=_("Share the result"))


class DailyTitle(AddOn):
    def __init__(self, day: date) -> None:
        self._day = day

    def amend_felt(self, felt: FeltState) -> None:
        felt.title = short_title(self._day)
