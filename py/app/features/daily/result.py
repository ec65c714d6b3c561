"""The result of a daily deal shows its par and the streak."""

from app.features.daily.days import Day, look_up
from app.features.daily.origin import ORIGIN
from app.features.daily.panel import DailyAction, DailyPanel
from app.features.daily.text import summary
from app.game.local import finished_save
from app.screens.app import App
from app.screens.result import ResultAddOn, ResultScreen
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.jobs import Job
from app.ui.scenes import Button


class DailyResult(ResultAddOn):
    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self._day: Day | None = None

    @handles(DailyAction.SHARE_DAILY)
    def _share(self, _intent: Intent) -> None:
        self._app.open(DailyPanel(self._app, self._save.started.date()))

    def job(self) -> Job | None:
        return None if self._day else Job(self._look_up)

    async def _look_up(self) -> None:
        self._day = await look_up(self._app, self._save.started.date())

    def notes(self) -> list[str]:
        if self._day is None:
            return [_("Working out the par…")]
        if self._day.attempt is None:
            return []
        counts = self._day.attempt.id == self._save.id
        return summary(self._day) if counts else [_("Only the day’s first attempt counts")]

    def buttons(self) -> tuple[Button, ...]:
        return (Button(DailyAction.SHARE_DAILY, _("Share the result")),)


def entry_point(screen: ResultScreen) -> DailyResult | None:
    save = finished_save(screen.game)
    return DailyResult(screen.app, save) if save and save.origin == ORIGIN else None
