"""The offer of a second game, the sum of both, and how the second remembers the first."""

from contextlib import suppress

from app.game.legs import first_leg_of_save, second_leg
from app.game.links import GameLink
from app.game.local import LocalGame
from app.game.protocol import Game
from app.screens.add_ons import FeltAddOn, Fit, Replaying, ResultAddOn
from app.screens.app import App
from app.storage.saves import Save
from app.text.commentary import verdict
from app.text.language import _
from app.text.phrases import fill, joined
from app.ui.actions import Intent, handles
from app.ui.scenes import Button
from engine import Record
from engine.link import LinkError
from engine.record import cards_under, letters


class SwapSeats(ResultAddOn):
    def __init__(self, app: App, game: Game, save: Save) -> None:
        self._app, self._game, self._save = app, game, save
        self._first_leg = first_leg_of_save(save)

    async def run(self) -> None:
        """The other hand may have been played in a game that is known only to the archive."""
        if not self._app.saved_games.played.is_indexed:
            await self._app.library.read(quietly=True)

    @handles("swap.play")
    def _swap(self, _intent: Intent) -> None:
        second = second_leg(self._app, self._save).replace(earlier_wins=self._game.view().wins)
        self._app.play(LocalGame.from_save(self._app, second))

    def buttons(self) -> dict[Button, Fit]:
        button = Button(self._swap, _("Play the other hand"))
        return {} if self._first_leg else {button: Fit.USUAL}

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
        return [verdict(totals, names, you, other, "", _("Level over both games")), *sums]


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


def link_with_first_leg(link: GameLink, save: Save) -> GameLink:
    first_leg = first_leg_of_save(save)
    return (
        link._replace(notes={**link.notes, "first": letters(first_leg.moves)})
        if first_leg
        else link
    )


def first_leg_of_link(link: GameLink) -> Record | None:
    with suppress(LinkError):
        first_leg = link.record.swapped().with_moves(cards_under("first", link.notes))
        first_leg.check()
        return first_leg if first_leg.is_duel and first_leg.is_finished else None
    return None
