"""A second game with the same cards and the seats swapped, so that luck cancels out."""

from app.felt.result import Result
from app.felt.state import FeltState
from app.game.local import LocalGame
from app.game.players import second_game
from app.game.records import pair_scores
from app.screens.app import AddOn, Feature
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.text.commentary import verdict
from app.text.language import _
from app.text.phrases import fill, joined
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import Record


class Swap(Feature):
    def add_to(self, screen: Screen) -> AddOn | None:
        """A bout on the ladder has a second game of its own."""
        match screen:
            case ReplayScreen() if screen.record.first:
                return BothGames(screen.record)
            case ResultScreen(game=LocalGame(record=record, kind=kind)) if record.is_finished:
                if record.is_duel and kind != "bout":
                    return BothGames(record) if record.first else self
        return None

    @handles("swap.play")
    def _swap(self) -> None:
        if (save := self.app.games.get(self.app.current.key)) and save.is_finished:
            self.app.play(LocalGame(self.app, second_game(self.app, save)))

    def amend_result(self, result: Result) -> Result:
        return result.with_buttons(Button(self._swap, _("Play the other hand")))


class BothGames(AddOn):
    def __init__(self, second: Record) -> None:
        self._scores = pair_scores(second)

    def amend_result(self, result: Result) -> Result:
        names, totals = [each.name for each in result.standings], list(map(sum, self._scores))
        you, other = _("You win over both games!"), _("{name} wins over both games")
        sums = (
            joined([name, f": {first} + {second} = {first + second}"])
            for name, (first, second) in zip(names, self._scores, strict=True)
        )
        outcome = verdict(totals, names, you, other, "", _("Level over both games"))
        return result.with_notes(outcome, *sums)

    def amend_felt(self, felt: FeltState) -> None:
        if felt.view.is_over:
            pairs = zip(felt.view.names, self._scores, strict=True)
            totals = joined((joined([name, f" {sum(both)}"]) for name, both in pairs), ", ")
            felt.epilogue = fill(_("Over both games: {totals}"), totals=totals)
