"""Help during a deal: hints and undo; and for a newcomer, tips and the way on to Choice."""

from app.features.coach.playing import Helper, Tips
from app.features.coach.result import CoachNotes
from app.game.local import LocalGame, finished_save
from app.screens.app import AddOn, Feature
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.ui.components import Screen


class Coach(Feature):
    def add_to(self, screen: Screen) -> AddOn | None:
        """Every newcomer gets tips. Hints and undo are for games with nobody on another device."""
        match screen:
            case PlayingScreen(game=LocalGame() as game) if game.held_seats:
                return Helper(self.app, screen, game)
            case PlayingScreen() if screen.game.held_seats:
                return Tips(self.app, screen)
            case ResultScreen() if save := finished_save(screen.game):
                return CoachNotes(self.app, save)
        return None
