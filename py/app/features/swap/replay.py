"""The replay of a second game ends with the sum of both."""

from app.screens.replay import ReplayScreen
from app.screens.table_add_on import FeltAddOn
from app.text.language import _
from app.text.phrases import fill, joined
from engine import Record


class BothGames(FeltAddOn):
    def __init__(self, screen: ReplayScreen, first_leg: Record) -> None:
        self._screen, self._first_scores = screen, first_leg.replay().scores

    def epilogue(self) -> str:
        view = self._screen.view
        scores = zip(view.names, self._first_scores, view.scores, strict=True)
        totals = joined(
            (joined([name, f" {first + second}"]) for name, first, second in scores), ", "
        )
        return fill(_("Over both games: {totals}"), totals=totals) if view.is_over else ""


def entry_point(screen: ReplayScreen) -> BothGames | None:
    first_leg = screen.link.first_leg
    return BothGames(screen, first_leg) if first_leg else None
