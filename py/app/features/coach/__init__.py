"""Help during a deal: hints and undo; and for a newcomer, tips and the way on to Choice."""

from dataclasses import replace

from app.features.coach.playing import Helper, Tips
from app.felt.result import Result
from app.game.local import LocalGame
from app.game.players import next_game
from app.screens.app import AddOn, App, Feature
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button, Fit


class Coach(Feature):
    def add_to(self, screen: Screen) -> AddOn | None:
        """Every newcomer gets tips. Hints and undo are for games with nobody on another device."""
        match screen:
            case PlayingScreen(game=LocalGame() as game) if game.held_seats:
                return Helper(self.app, screen, game)
            case PlayingScreen() if screen.game.held_seats:
                return Tips(self.app, screen)
            case ResultScreen(game=LocalGame(save=save)) if save.is_finished:
                return CoachNotes(self.app, save)
        return None


class CoachNotes(AddOn):
    """It tells of help and of practice, and suggests Choice after a first game of Classic."""

    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self._suggests_choice = False

    async def run(self) -> None:
        if self._save.people and not self._save.record.rules.choose_cards:
            others = (s for s in await self._app.games.latest_first() if s.id != self._save.id)
            self._suggests_choice = not any(save.is_finished for save in others)

    @handles("coach.try_choice")
    def _try_choice(self) -> None:
        """The same players sit down, and the set-up form offers Choice from now on."""
        app, rules = self._app, replace(self._save.record.rules, choose_cards=True)
        app.device.fill_setup_form({"way": rules.way})
        save = next_game(app, self._save, lambda last: replace(last.rematch(), rules=rules))
        app.play(LocalGame(app, save))

    def amend_result(self, result: Result) -> Result:
        result = result.with_notes(
            _("A practice game: these cards had been played here before.") * self._save.practice,
            _("Played with hints or undo") * self._save.assisted,
        )
        button = Button(self._try_choice, _("Try Choice: pick your cards"), fit=Fit.THIS_GAME)
        return result.with_buttons(button) if self._suggests_choice else result
