"""What is said as each of a bout's games begins."""

from app.features.ladder.rungs import RUNGS, animal_name
from app.felt.state import FeltState
from app.felt.trick import Tip
from app.game.local import LocalGame
from app.game.records import margin
from app.screens.app import AddOn
from app.text import cards as words
from app.text.language import _
from app.ui.actions import handles


class Greeting(AddOn):
    """It lasts until the player has laid a card."""

    def __init__(self, game: LocalGame) -> None:
        self._game, self._is_hidden = game, False
        first = game.record.earlier_game
        self._margin = margin(first, first.people[0]) if first else None

    @handles("ladder.hide_greeting")
    def _hide(self) -> None:
        self._is_hidden = True

    def amend_felt(self, felt: FeltState) -> None:
        if not self._is_hidden and felt.view.cards_laid < len(felt.view.seats):
            felt.tip = felt.tip or self._tip()

    def _tip(self) -> Tip:
        record = self._game.record
        if self._margin is None:
            text = _("{name}: “{line}”")
            line = _(RUNGS[record.animal].line)
            return Tip(text.format(name=animal_name(record.animal), line=line), self._hide)
        text = _("The hands are swapped. Your margin in the first game: {margin}.")
        return Tip(text.format(margin=words.signed(self._margin)), self._hide)
