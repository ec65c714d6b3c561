"""The daily deal: a game of Team for one, with the same cards for everyone on a calendar date."""

from functools import partial

from app.features.daily.card import day_title, streak_text
from app.features.daily.days import (
    DAILY,
    daily_record,
    day_dealt,
    day_of_cards,
    half_played,
    read_history,
)
from app.features.daily.friends import SentTotals
from app.features.daily.panel import (
    SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK,
    DailyEnding,
    DailyPanel,
    DailyTitle,
)
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import AddOn, App, Feature, Kind, Repeat, Reward, Shortcuts
from app.screens.home import HomeScreen
from app.screens.opening import open_game
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import N_, _
from app.text.players import short_date
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Activity
from engine import Record, link

_BACKS = {"blue": 3, "green": 7, "violet": 30}
"""The streak that earns each card back."""


class Daily(Feature, Kind):
    """Its kind is any game with a day's cards, which a friend abroad may even send early."""

    label, is_attempt, watches_store = N_("Daily deal"), True, True
    pictures = ("fire",)

    def __init__(self, app: App) -> None:
        self.app, self._state = app, ""
        self.documents = self._friends = SentTotals(app.storage)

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
        return Repeat(
            lambda: open_game(app, GameLink(daily_record(today)), DAILY), day_title(today)
        )

    async def rewards(self) -> list[Reward]:
        best = (await self.app.games.add_up(read_history)).best_streak
        return [Reward(back, partial(streak_text, n), best >= n) for back, n in _BACKS.items()]

    @handles("daily.open")
    def _open(self) -> None:
        self.app.stack.open(DailyPanel(self.app, self._friends))

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case ResultScreen(game=LocalGame() as game) if day := day_dealt(game.save):
                return DailyEnding(self.app, self._friends, day, game)
            case PlayingScreen(game=LocalGame() as game) if day := day_dealt(game.save):
                return DailyTitle(day)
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
            self._state = f"{state}\n{streak_text(streak)}" if streak else state
            app.refresh()
            await app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_CLOCK)

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        return home.with_activity(Activity(self._open, "fire", _("Daily deal"), self._state))

    def open_link(self, text: str) -> bool:
        game = GameLink.from_text(text)
        record, day = game.record, day_of_cards(game.record)
        warn_if_early(self.app, record)
        if not day or record.seed != daily_record(day).seed or record.rival or game.puzzle:
            return False
        self._friends.note(day, link.read(text))
        open_game(self.app, game, DAILY)
        return True


def warn_if_early(app: App, record: Record) -> None:
    day = day_of_cards(record)
    if day and day > app.device.now().date() and record.people and not record.is_finished:
        text = N_("This is the deal of {date}. Played early, it won’t count for your streak.")
        app.notify(lambda: _(text).format(date=short_date(day)))
