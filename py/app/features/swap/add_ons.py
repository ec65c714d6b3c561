"""After a two-player match: the offer of a second game, and afterwards the sum of both."""

from app.features.swap.legs import first_leg_of_link, first_leg_of_save, with_first_leg
from app.game.local import LocalGame
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Replaying, ResultAddOn
from app.screens.app import App
from app.storage.saves import Save
from app.text.commentary import verdict
from app.text.language import _
from app.text.phrases import fill, joined
from app.ui.actions import Intent, handles
from app.ui.scenes import Button


class SwapSeats(ResultAddOn):
    def __init__(self, app: App, game: Game, save: Save) -> None:
        self._app, self._game, self._save = app, game, save
        self._first_leg = first_leg_of_save(save)

    @handles("swap.play")
    def _swap(self, _intent: Intent) -> None:
        """Between two, changing the dealer gives each the cards and the turns of the other."""
        app, first = self._app, self._save
        second = Save.new(first.record.with_next_dealer(), app.device.now(), "new").replace(
            open_hands=first.open_hands,
            assisted=first.assisted,
            earlier_wins=self._game.view().wins,
        )
        app.play(LocalGame.from_save(app, with_first_leg(second, first.record)))

    def buttons(self) -> tuple[Button, ...]:
        return () if self._first_leg else (Button(self._swap, _("Play the other hand")),)

    def notes(self) -> list[str]:
        if not self._first_leg:
            return []
        view = self._game.view()
        names, first, second = view.names, self._first_leg.replay().scores, view.scores
        totals = [a + b for a, b in zip(first, second, strict=True)]
        you, other = _("You win over both games!"), _("{name} wins over both games")
        sums = [
            joined([name, f": {first[n]} + {second[n]} = {totals[n]}"])
            for n, name in enumerate(names)
        ]
        return [verdict(totals, names, you, other, _("Level over both games")), *sums]


class BothGames(FeltAddOn):
    def __init__(self, screen: Replaying) -> None:
        first_leg = first_leg_of_link(screen.link)
        self._screen, self._first_scores = screen, first_leg.replay().scores if first_leg else ()

    def epilogue(self) -> str:
        view = self._screen.view
        if not (view.is_over and self._first_scores):
            return ""
        scores = zip(view.names, self._first_scores, view.scores, strict=True)
        totals = (joined([name, f" {first + second}"]) for name, first, second in scores)
        return fill(_("Over both games: {totals}"), totals=joined(totals, ", "))
