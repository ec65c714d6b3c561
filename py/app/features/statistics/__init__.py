"""The player's record, collection and recent games."""

from app.screens.app import Feature
from app.ui.actions import Intent, handles


class Statistics(Feature):
    name = "statistics"

    @handles("statistics.open")
    def _open(self, _intent: Intent) -> None:
        from app.features.statistics.panel import StatisticsPanel

        self.app.stack.open(StatisticsPanel(self.app))
