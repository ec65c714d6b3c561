"""After a two-player match: the offer of a second game, and afterwards the sum of both."""

from enum import StrEnum, auto

from app.game.local import LocalGame, finished_save
from app.screens.result import ResultAddOn, ResultScreen
from app.storage.saves import Save
from app.text.commentary import verdict
from app.text.language import _
from app.text.phrases import joined
from app.ui.actions import Intent
from app.ui.components import handles
from app.ui.scenes import Button


class SwapAction(StrEnum):
    SWAP = auto()


class SwapSeats(ResultAddOn):
    def __init__(self, screen: ResultScreen, save: Save) -> None:
        self._screen, self._save = screen, save

    @handles(SwapAction.SWAP)
    def _swap(self, _intent: Intent) -> None:
        """Between two, changing the dealer gives each the cards and the turns of the other."""
        app, save = self._screen.app, self._save
        fields = {"open_hands": save.open_hands, "assisted": save.assisted}
        record, wins = save.record.with_next_dealer(), self._screen.view.wins
        app.play(
            LocalGame.begin(app, record, "new", first_leg=save.record, earlier_wins=wins, **fields)
        )

    def buttons(self) -> tuple[Button, ...]:
        button = Button(SwapAction.SWAP, _("Play the other hand"))
        return () if self._save.first_leg else (button,)

    def notes(self) -> list[str]:
        if not self._save.first_leg:
            return []
        view = self._screen.view
        names, first, second = view.names, self._save.first_leg.replay().scores, view.scores
        totals = [a + b for a, b in zip(first, second, strict=True)]
        you, other = _("You win over both games!"), _("{name} wins over both games")
        sums = [
            joined([name, f": {first[n]} + {second[n]} = {totals[n]}"])
            for n, name in enumerate(names)
        ]
        return [verdict(totals, names, you, other, _("Level over both games")), *sums]


def entry_point(screen: ResultScreen) -> SwapSeats | None:
    save = finished_save(screen.game)
    return SwapSeats(screen, save) if save and save.record.is_duel else None
