"""What the result screen shows after a daily deal."""

from datetime import date
from enum import StrEnum, auto

from app.features.daily.card import DayResult
from app.features.daily.days import read_history
from app.features.daily.panel import DailyPanel
from app.felt.result import Result
from app.screens.app import App
from app.screens.result import ResultAddOn
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.jobs import Job
from app.ui.scenes import Button, Progress


class EndingAction(StrEnum):
    CALENDAR = auto()


class DailyEnding(ResultAddOn):
    def __init__(self, app: App, day: date, save: Save) -> None:
        self._app, self._day, self._save = app, day, save
        self._result: DayResult | None = None

    @handles(EndingAction.CALENDAR)
    def _open_calendar(self, _intent: Intent) -> None:
        self._app.open(DailyPanel(self._app, self._day))

    def job(self) -> Job | None:
        return None if self._result else Job(self._look_up)

    async def _look_up(self) -> None:
        self._result = DayResult(self._app, await read_history(self._app), self._day, self._save)
        self.add_ons = (self._result,)

    def buttons(self) -> tuple[Button, ...]:
        return (Button(EndingAction.CALENDAR, _("Calendar")),)

    def amend(self, result: Result) -> Result:
        card = self._result.card() if self._result else Progress(_("One moment…"))
        return result._replace(card=card)
