"""The daily deal: the same cards for everyone on a calendar date, against hard."""

from app.game.links import GameLink
from app.game.local import LocalGame, finished_save
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, HomeAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import Intent, handles


class Daily(Feature):
    name = "daily"

    @handles("daily.open")
    def _open(self, _intent: Intent) -> None:
        from app.features.daily.panel import DailyPanel

        self.app.stack.open(DailyPanel(self.app))

    def add_to_home(self) -> HomeAddOn:
        from app.features.daily.home import DailyActivity

        return DailyActivity(self.app, self._open)

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        if not (
            isinstance(game := screen.game, LocalGame) and game.record.seed.startswith("daily")
        ):
            return None
        from app.features.daily.early import warning_if_early

        return warning_if_early(self.app, game.save)

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        if not ((save := finished_save(game)) and save.record.seed.startswith("daily")):
            return None
        from app.features.daily.days import day_dealt
        from app.features.daily.panel import DailyEnding

        return DailyEnding(self.app, day, save) if (day := day_dealt(save)) else None

    def amend_save(self, save: Save, link: GameLink) -> Save:
        """Today's deal counts from its first card, and under any names."""
        if not link.record.seed.startswith("daily"):
            return save
        from app.features.daily.days import is_deal_of

        return (
            save.replace(origin="daily") if is_deal_of(link.record, save.started.date()) else save
        )

    def resume(self, save: Save) -> bool:
        if not save.record.seed.startswith("daily"):
            return False
        from app.features.daily.early import has_waited

        if not has_waited(save, now := self.app.device.now()):
            return False
        begun = self.amend_save(save.replace(started=now), GameLink.of(save))
        self.app.play(LocalGame.from_save(self.app, begun))
        return True

    def label(self, save: Save) -> str:
        return _("Daily deal") if save.origin == "daily" else ""

    def may_delete(self, save: Save) -> bool:
        """The attempt that counts for its day has to stand."""
        if save.origin != "daily":
            return True
        from app.features.daily.days import still_counts

        return not still_counts(save, self.app.library.latest, self.app.device.now())
