"""The statistics, added up afresh each time that they are opened."""

from app.features.statistics.scenes import Overview, overview_scene
from app.features.statistics.totals import Statistics, add_up
from app.game.thinking import in_slices
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress


class StatisticsPanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app
        self._statistics: Statistics | None = None

    @property
    def title(self) -> str:
        return _("Statistics")

    @handles(Action.OPEN_GAME)
    def _replay(self, intent: Intent) -> None:
        for save in self._statistics.recent if self._statistics else ():
            if save.id == intent.value:
                self._app.open_record(save.record)

    def job(self) -> Job | None:
        return None if self._statistics else Job(self._add_up)

    async def _add_up(self) -> None:
        texts = list((await self._app.saved_games.everything()).values())
        self._statistics = await in_slices(self._app.device, add_up(texts))

    def scene(self) -> Overview | Progress:
        return overview_scene(self._statistics) if self._statistics else Progress(_("One moment…"))


entry_point = StatisticsPanel
