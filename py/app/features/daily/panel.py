"""The way in to the daily deal, and afterwards its result to send."""

from datetime import date
from enum import StrEnum, auto

from app.features.daily.days import Day, look_up
from app.features.daily.origin import ORIGIN, daily_record
from app.features.daily.scenes import DailyCard
from app.features.daily.text import for_chat, summary
from app.features.share.address import sharing_address
from app.features.share.sender import Sender
from app.game.local import LocalGame
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress, lines


class DailyAction(StrEnum):
    PLAY_DAILY = auto()
    SHARE_DAILY = auto()


class DailyPanel(Panel):
    def __init__(self, app: App, day: date) -> None:
        self._app, self._date = app, day
        self._day: Day | None = None
        self._sender = Sender(app.device, self._result)
        self.add_ons = (self._sender,)

    @property
    def title(self) -> str:
        return _("Daily deal")

    @handles(DailyAction.PLAY_DAILY)
    def _play(self, _intent: Intent) -> None:
        attempt = self._day and self._day.attempt
        if attempt and not attempt.record.is_finished:
            self._app.resume(attempt.id)
        else:
            origin = ORIGIN if self._date == self._app.device.now().date() else "new"
            self._app.play(LocalGame.begin(self._app, daily_record(self._date), origin))

    def job(self) -> Job | None:
        return None if self._day else Job(self._look_up)

    async def _look_up(self) -> None:
        self._day = await look_up(self._app, self._date)

    def _result(self) -> str:
        day, device = self._day, self._app.device
        if not (day and day.attempt and day.attempt.record.is_finished):
            return ""
        address = sharing_address(device.address, device.public_address)
        return for_chat(day, day.attempt, address.url if address.is_public else "")

    def scene(self) -> DailyCard | Progress:
        if self._day is None:
            return Progress(_("One moment…"))
        if result := self._result():
            return DailyCard(_("Play again for fun"), result=result, buttons=self._sender.scene())
        next_step = _("Continue") if self._day.attempt else _("Play")
        return DailyCard(next_step, lines=lines(summary(self._day)))


def entry_point(app: App) -> DailyPanel:
    return DailyPanel(app, app.device.now().date())
