"""The result of a daily deal shows its par and the streak."""

from app.features.daily.days import Day, look_up
from app.features.daily.panel import DailyAction, DailyPanel
from app.features.daily.text import summary
from app.game.local import finished_save
from app.screens.app import App
from app.screens.result import ResultAddOn, ResultScreen
from app.storage.attempts import is_in_time
from app.storage.saves import DAILY, Save
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.jobs import Job
from app.ui.scenes import Button


class DailyResult(ResultAddOn):
    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self._is_in_time = is_in_time(save.started, save.ended or save.started)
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
        save, attempt = self._save, self._day.attempt
        if not self._is_in_time:
            return [_("Its day is over, so it doesn’t count")]
        counts = attempt and (attempt.game_id, attempt.record) == (save.game_id, save.record)
        return summary(self._day) if counts else [_("Only the day’s first attempt counts")]

    def buttons(self) -> tuple[Button, ...]:
        button = Button(DailyAction.SHARE_DAILY, _("Share the result"))
        return (button,) if self._is_in_time else ()


def entry_point(screen: ResultScreen) -> DailyResult | None:
    save = finished_save(screen.game)
    return DailyResult(screen.app, save) if save and save.origin == DAILY else None
