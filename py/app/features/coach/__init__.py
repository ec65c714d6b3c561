"""Help during a deal: hints, undo, and the tips of a first game."""

from typing import ClassVar

from app.game.local import LocalGame, finished_save
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Playing, ResultAddOn
from app.screens.app import Feature
from app.storage.settings import Setting
from app.text.language import _


class HelpNote(ResultAddOn):
    def notes(self) -> list[str]:
        return [_("Played with hints or undo")]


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
        save = finished_save(game)
        return HelpNote() if save and save.assisted else None
