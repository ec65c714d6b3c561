"""The player's record, collection and recent games."""

from app.features.statistics.panel import StatisticsPanel
from app.screens.app import Feature
from app.ui.actions import handles


class Statistics(Feature):
    @handles("statistics.open")
    def _open(self) -> None:
        self.app.stack.open(StatisticsPanel(self.app))
