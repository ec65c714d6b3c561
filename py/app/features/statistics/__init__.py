"""The player's record, collection and recent games."""

from app.analysis.reviews import accuracy_in
from app.features.statistics.scenes import Overview, overview_scene
from app.features.statistics.totals import Figures, add_up
from app.screens.app import App, Feature
from app.screens.games import GameRows
from app.text.language import N_
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Progress, working


class Statistics(Feature):
    @handles("statistics.open")
    def _open(self) -> None:
        self.app.stack.open(StatisticsPanel(self.app))


class StatisticsPanel(Panel):
    heading = N_("Statistics")
    watches_store = True

    def __init__(self, app: App) -> None:
        self._app, self._games = app, GameRows(app, str, lambda save: save.is_finished)
        self.add_ons = (self._games,)
        self.figures: Figures | None = None
        self._accuracies: list[int] = []

    async def run(self) -> None:
        """A deal that has not been judged before takes seconds, so they come in one by one."""
        figures = await self._app.games.add_up(add_up, self._app.games, warns=True)
        if figures is not self.figures:
            self.figures, self._accuracies = figures, []
        for save, number in figures.latest_deals[len(self._accuracies) :]:
            self._app.refresh()
            deal = save.record, number, save.people, save.stand_in_cards
            self._accuracies.append(await accuracy_in(self._app, *deal))

    def scene(self) -> Overview | Progress:
        if self.figures is None or self._games.shown is None:
            return working()
        return overview_scene(self.figures, self._accuracies, self._games.shown)
