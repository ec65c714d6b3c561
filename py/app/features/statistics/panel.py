"""The statistics, added up afresh each time that they are opened."""

from app.features.statistics.scenes import Overview, overview_scene
from app.features.statistics.totals import Statistics, add_up
from app.features.statistics.trend import Trend, latest_deals
from app.game.links import GameLink
from app.screens.app import App
from app.screens.replay import ReplayScreen
from app.slices import in_slices
from app.storage.collection import read_collection
from app.text import notices
from app.text.language import _
from app.text.players import only_one
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress


class StatisticsPanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app
        self._statistics: Statistics | None = None
        self._trend = Trend(app, [])

    @property
    def title(self) -> str:
        return _("Statistics")

    @handles(Action.OPEN_GAME)
    def _replay(self, intent: Intent) -> None:
        for save, _scores in self._statistics.recent if self._statistics else ():
            if save.id == intent.value:
                self._app.show(
                    ReplayScreen(self._app, GameLink.of(save), you=only_one(save.people))
                )

    def job(self) -> Job | None:
        return self._trend.job() if self._statistics else Job(self._add_up)

    async def _add_up(self) -> None:
        app = self._app
        collection = await read_collection(app.device, app.saved_games)
        if not collection.is_whole:
            app.notify(notices.no_archive)
        self._trend = Trend(app, await in_slices(app.device, latest_deals(collection)))
        self._statistics = await in_slices(app.device, add_up(collection))

    def scene(self) -> Overview | Progress:
        if self._statistics is None:
            return Progress(_("One moment…"))
        return overview_scene(self._statistics, self._trend, self._app.people)


entry_point = StatisticsPanel
