"""The player's record, collection and recent games."""

from collections.abc import Hashable

from app.intent import Intent
from app.part import Host, Panel
from app.scenes.menu import Progress
from app.scenes.statistics import Ledger, ledger_scene
from app.statistics import Statistics, add_up
from app.text.language import _
from app.thinking import in_slices


class StatisticsPanel(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._statistics: Statistics | None = None

    @property
    def title(self) -> str:
        return _("Statistics")

    def on_open_game(self, intent: Intent) -> None:
        for save in self._statistics.recent if self._statistics else ():
            if save.id == intent.value:
                self.host.open_record(save.record)

    @property
    def cue(self) -> Hashable:
        return None if self._statistics else "add up"

    async def proceed(self) -> None:
        texts = list((await self.host.shelf.everything()).values())
        self._statistics = await in_slices(self.host, add_up(texts))

    def scene(self) -> Ledger | Progress:
        return ledger_scene(self._statistics) if self._statistics else Progress(_("One moment…"))
