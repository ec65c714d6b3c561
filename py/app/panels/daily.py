"""The daily deal: the way in, and afterwards its result."""

from collections.abc import Hashable
from datetime import date

from app import daily
from app.intent import Intent
from app.panels.sending import SendingPanel
from app.part import Host
from app.scenes.menu import Progress
from app.scenes.page import plain_lines
from app.scenes.share import DailyCard
from app.text.daily import for_chat, summary
from app.text.language import _


class Daily(SendingPanel):
    def __init__(self, host: Host, day: date) -> None:
        super().__init__(host)
        self._date = day
        self._day: daily.Day | None = None

    @property
    def title(self) -> str:
        return _("Daily deal")

    @property
    def text(self) -> str:
        day, address = self._day, self.host.device.address
        if not (day and day.attempt and day.attempt.record.is_finished):
            return ""
        return for_chat(day, day.attempt, address.url if address.is_public else "")

    def on_play_daily(self, _intent: Intent) -> None:
        attempt = self._day and self._day.attempt
        if attempt and not attempt.record.is_finished:
            self.host.resume(attempt.id)
        else:
            self.host.start(daily.daily_record(self._date), "new")

    @property
    def cue(self) -> Hashable:
        return None if self._day else "look up"

    async def proceed(self) -> None:
        self._day = await daily.look_up(self.host, self._date)

    def scene(self) -> DailyCard | Progress:
        if self._day is None:
            return Progress(_("One moment…"))
        if self.text:
            return DailyCard((), self.text, self.send_buttons(), _("Play again for fun"))
        button = _("Continue") if self._day.attempt else _("Play")
        return DailyCard(plain_lines(summary(self._day)), "", None, button)
