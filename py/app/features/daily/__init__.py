"""The daily deal: the same cards for everyone on a calendar date, against hard."""

from app.features.daily.days import DAILY, day_dealt, day_of_cards
from app.features.daily.home import DailyActivity
from app.features.daily.panel import DailyEnding, DailyPanel
from app.game.links import GameLink
from app.game.local import LocalGame
from app.screens.app import AddOn, App, Feature, Kind
from app.screens.home import HomeScreen
from app.screens.opening import open_game
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import N_, _
from app.text.players import short_date
from app.ui.actions import handles
from app.ui.components import Screen
from engine import Record


class DailyDeal(Kind):
    """Any game with a day's cards. It may be opened early, as a friend abroad may send it."""

    label, is_attempt = N_("Daily deal"), True

    def resume(self, save: Save) -> None:
        """A game that has been left alone until its day begins only now."""
        day, now = day_of_cards(save.record), self.app.device.now()
        if day and day > save.started.date() and save.people and not save.is_played:
            save = save.replace(started=now) if day <= now.date() else save
            warn_if_early(self.app, save.record)
        super().resume(save)


class Daily(Feature):
    def __init__(self, app: App) -> None:
        self.app, self.kind = app, DailyDeal(app)

    @handles("daily.open")
    def _open(self) -> None:
        self.app.stack.open(DailyPanel(self.app))

    def add_to(self, screen: Screen) -> AddOn | None:
        match screen:
            case HomeScreen():
                return DailyActivity(self.app, self._open)
            case ResultScreen(game=LocalGame(save=save)) if day := day_dealt(save):
                return DailyEnding(self.app, day, save)
        return None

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
