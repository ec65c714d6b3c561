"""The statistics panel."""

from app.analysis.reviews import accuracy_in
from app.features.statistics.scenes import Overview, overview_scene
from app.features.statistics.totals import Figures, add_up
from app.screens.app import App
from app.screens.replay import ReplayScreen
from app.text.language import N_
from app.text.players import only_one
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from app.ui.scenes import Progress, working


class StatisticsPanel(Panel):
    heading = N_("Statistics")

    def __init__(self, app: App) -> None:
        self._app = app
        self.figures: Figures | None = None
        self._accuracies: list[int] = []

    async def run(self) -> None:
        """A deal that has not been judged before takes seconds, so they come in one by one."""
        figures = await self._app.library.add_up(add_up)
        if figures is not self.figures:
            self.figures, self._accuracies = figures, []
        for save, number in figures.latest_deals[len(self._accuracies) :]:
            self._app.refresh()
            deal = save.record, number, save.people, save.stand_in_cards
            self._accuracies.append(await accuracy_in(self._app, *deal))

    @handles("open_game")
    def _replay(self, intent: Intent) -> None:
        app = self._app
        for save, _scores in self.figures.recent if self.figures else ():
            if save.id == intent.value:
                app.stack.open(ReplayScreen(app, app.link_to(save), you=only_one(save.people)))

    def scene(self) -> Overview | Progress:
        if self.figures is None:
            return working()
        return overview_scene(self._app, self.figures, self._accuracies)
