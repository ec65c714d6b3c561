"""A second game with the same cards and the seats swapped, so that luck cancels out."""

from app.felt.result import Result
from app.felt.state import FeltState
from app.game.local import LocalGame, finished_save
from app.game.players import second_game
from app.game.records import pair_scores
from app.screens.app import AddOn, App, Feature
from app.screens.replay import ReplayScreen
from app.screens.result import ResultScreen
from app.storage.saves import Save
from app.text.commentary import verdict
from app.text.language import _
from app.text.phrases import fill, joined
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button
from engine import Record


class Swap(Feature):
    def add_to(self, screen: Screen) -> AddOn | None:
        """A game against one of the ladder's animals has its second game as part of the bout."""
        if isinstance(screen, ReplayScreen):
            return BothGames(screen.record) if screen.record.first else None
        save = finished_save(screen.game) if isinstance(screen, ResultScreen) else None
        if not (save and save.record.is_duel) or save.record.animal:
            return None
        return BothGames(save.record) if save.record.first else Offer(self.app, save)


class Offer(AddOn):
    def __init__(self, app: App, save: Save) -> None:
        self._app, self._save = app, save

    @handles("swap.play")
    def _swap(self) -> None:
        self._app.play(LocalGame(self._app, second_game(self._app, self._save)))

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
