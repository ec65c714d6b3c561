"""The way in to the daily deal, and afterwards its result to send."""

from datetime import date
from enum import StrEnum, auto

from app.features.daily.days import Day, look_up
from app.features.daily.origin import daily_record
from app.features.daily.scenes import DailyCard
from app.features.daily.text import for_chat, summary
from app.features.share.address import sharing_address
from app.features.share.sender import Sender
from app.game.local import LocalGame
from app.screens.app import App
from app.storage.saves import DAILY
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress, lines

SECONDS_BETWEEN_LOOKS_AT_THE_DATE = 10


class DailyAction(StrEnum):
    PLAY_DAILY = auto()
    SHARE_DAILY = auto()


class DailyPanel(Panel):
    def __init__(self, app: App, day: date | None = None) -> None:
        """With no day it is today's, whichever day that comes to be."""
        self._app, self._fixed_date = app, day
        self._looked_up: Day | None = None
        self._sender = Sender(app.device, self._result)
        self.add_ons = (self._sender,)

    @property
    def title(self) -> str:
        return _("Daily deal")

    @property
    def _date(self) -> date:
        return self._fixed_date or self._app.device.now().date()

    @property
    def _day(self) -> Day | None:
        day = self._looked_up
        return day if day and day.date == self._date else None

    @handles(DailyAction.PLAY_DAILY)
    async def _play(self, _intent: Intent) -> None:
        app = self._app
        day = self._day or await look_up(app, self._date)  # Midnight may have just passed.
        if day.attempt and not day.attempt.record.is_finished:
            app.resume(day.attempt.id)
        else:
            counts = day.attempt is None and day.date == app.device.now().date()
            app.play(LocalGame.begin(app, daily_record(day.date), DAILY if counts else "new"))

    def job(self) -> Job | None:
        return Job(self._wait_for_next_day, self._date) if self._day else Job(self._look_up)

    async def _look_up(self) -> None:
        while self._day is None:
            self._looked_up = await look_up(self._app, self._date)

    async def _wait_for_next_day(self) -> None:
        """A timer set for midnight would run late, since a locked phone stops it."""
        while self._day:
            await self._app.device.sleep(SECONDS_BETWEEN_LOOKS_AT_THE_DATE)

    def _result(self) -> str:
        day, device = self._day, self._app.device
        if not (day and day.attempt and day.attempt.record.is_finished):
            return ""
        address = sharing_address(device.address, device.public_address)
        return for_chat(day, day.attempt, address.url if address.is_public else "")

    def scene(self) -> DailyCard | Progress:
        if (day := self._day) is None:
            return Progress(_("One moment…"))
        if result := self._result():
            return DailyCard(_("Play again for fun"), result=result, buttons=self._sender.scene())
        next_step = _("Continue") if day.attempt else _("Play")
        return DailyCard(next_step, lines=lines(summary(day)))


entry_point = DailyPanel
