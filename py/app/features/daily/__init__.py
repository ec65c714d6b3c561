"""The daily deal: the same cards for everyone on a calendar date, against hard."""

from functools import partial

from app.features.daily.card import day_title
from app.features.daily.days import (
    DAILY,
    daily_record,
    day_dealt,
    day_of_cards,
    half_played,
    read_history,
)
from app.features.daily.panel import SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK, DailyEnding, DailyPanel
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import AddOn, App, Feature, Kind, Repeat, Shortcuts
from app.screens.home import HomeScreen
from app.screens.opening import open_game
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import N_, _, ngettext
from app.text.players import short_date
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Activity
from engine import Record


class Daily(Feature, Kind):
    """Its kind is any game with a day's cards, which a friend abroad may even send early."""

    label, is_attempt, watches_store = N_("Daily deal"), True, True
    pictures = ("fire",)

    _state = ""

    def resume(self, save: Save) -> None:
        """A game that has been left alone until its day begins only now."""
        day, now = day_of_cards(save.record), self.app.device.now()
        if day and day > save.started.date() and save.people and not save.is_played:
            save = save.replace(started=now) if day <= now.date() else save
            warn_if_early(self.app, save.record)
        super().resume(save)

    async def repeat(self, _last: Save) -> Repeat | None:
        app, today = self.app, self.app.device.now().date()
        if (await app.games.add_up(read_history)).result(today):
            return None
        link = GameLink(daily_record(today))
        return Repeat(partial(open_game, app, link, DAILY), day_title(today))

    @handles("daily.open")
    def _open(self) -> None:
        self.app.stack.open(DailyPanel(self.app))

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case ResultScreen(game=LocalGame(save=save)) if day := day_dealt(save):
                return DailyEnding(self.app, day, save)
        return self if isinstance(screen, HomeScreen) else None

    async def run(self) -> None:
        """It watches the clock, since a timer set for midnight would stop in a locked phone."""
        app = self.app
        while True:
            history, now = await app.games.add_up(read_history), app.device.now()
            is_done = history.result(now.date()) is not None
            is_begun = now.date() in half_played(app.games.unfinished())
            state = _("Continue") if is_begun else _("Play today’s")
            state, streak = _("Done today") if is_done else state, history.current_streak(now)
            run = ngettext("Streak: {n} day", "Streak: {n} days", streak).format(n=streak)
            self._state = f"{state}\n{run}" if streak else state
            app.refresh()
            await app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        return home.with_activity(Activity(self._open, "fire", _("Daily deal"), self._state))

    def open_link(self, text: str) -> bool:
        link = GameLink.from_text(text)
        if is_daily := bool(day_of_cards(link.record)) and not (link.record.rival or link.puzzle):
            open_game(self.app, link, DAILY)
        warn_if_early(self.app, link.record)
        return is_daily


def warn_if_early(app: App, record: Record) -> None:
    day = day_of_cards(record)
    if day and day > app.device.now().date() and record.people and not record.is_finished:
        text = N_("This is the deal of {date}. Played early, it won’t count for your streak.")
        app.notify(lambda: _(text).format(date=short_date(day)))
