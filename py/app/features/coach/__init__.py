"""Help during a deal: hints and undo; and for a newcomer, tips and the way on to Choice."""

from typing import ClassVar

from app.game.local import LocalGame, finished_save
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.settings import Setting


class Coach(Feature):
    name = "coach"
    settings: ClassVar = {
        "classic_tips": Setting(("on", "off")),
        "choice_tips": Setting(("on", "off")),
    }

    def add_to_playing(self, screen: Playing) -> FeltAddOn | None:
        """Every newcomer gets tips. Hints and undo are for games with nobody on another device."""
        if not (game := screen.game).held_seats:
            return None
        from app.features.coach.playing import Helper, Tips

        return (
            Helper(self.app, screen, game)
            if isinstance(game, LocalGame)
            else Tips(self.app, screen)
        )

    def add_to_result(self, game: Game) -> ResultAddOn | None:
        if not (save := finished_save(game)):
            return None
        from app.features.coach.result import AfterGame

        return AfterGame(self.app, save)
