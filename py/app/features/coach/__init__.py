"""Help during a deal: hints and undo; and for a newcomer, tips and the next way to play."""

from dataclasses import replace

from app.features.coach.playing import Helper, Tips
from app.felt.result import Result
from app.game.local import LocalGame
from app.game.players import next_game
from app.screens.app import AddOn, App, Feature
from app.screens.playing import PlayingScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button, Fit
from engine import Record
from engine.rules import SECOND_HAND, WAYS

_INVITATIONS = {"team": N_("Try Team: play for stars"), "choice": N_("Try Choice: pick your cards")}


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
    """It tells of help and of practice, and after a way's first game it suggests the next way."""

    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save
        self._next_way = ""

    async def run(self) -> None:
        save, app = self._save, self._app
        own, *later = WAYS[WAYS.index(save.record.way) :]
        if save.people and later and not app.kind(save.kind).is_attempt:
            others = (
                s for s in await app.games.latest_first() if s.is_finished and s.id != save.id
            )
            is_first = not any(other.record.way in (own, *later) for other in others)
            self._next_way = later[0] if is_first else ""

    @handles("coach.try_way")
    def _try_way(self, value: str) -> None:
        """The same players sit down, and the set-up form offers this way from now on."""

        def in_that_way(last: Record) -> Record:
            seats = tuple("medium" if kind == SECOND_HAND else kind for kind in last.seats)
            rules = replace(last.rules, choose_cards=True, team=value == "team")
            return replace(last.rematch(), seats=seats, rules=rules, deals=1)

        self._app.device.fill_setup_form({"way": value})
        self._app.play(LocalGame(self._app, next_game(self._app, self._save, in_that_way)))

    def amend_result(self, result: Result) -> Result:
        result = result.with_notes(
            _("A practice game: these cards had been played here before.") * self._save.practice,
            _("Played with hints or undo") * self._save.assisted,
        )
        if not (way := self._next_way):
            return result
        return result.with_buttons(
            Button(self._try_way, _(_INVITATIONS[way]), way, fit=Fit.THIS_GAME)
        )
