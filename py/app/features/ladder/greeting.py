"""What is said as each of a bout's games begins."""

from app.features.ladder.rungs import RUNGS, animal_name
from app.felt.trick import Tip
from app.game.legs import first_leg_of_save
from app.game.local import LocalGame
from app.game.records import margin
from app.screens.add_ons import FeltAddOn
from app.text import cards as words
from app.text.language import _
from app.ui.actions import Intent, handles


class Greeting(FeltAddOn):
    """It lasts until the player has laid a card."""

    def __init__(self, game: LocalGame) -> None:
        self._game, self._is_hidden = game, False
        first = first_leg_of_save(game.save)
        self._margin = margin(first, first.people[0]) if first and first.people else None

    @handles("ladder.hide_greeting")
    def _hide(self, _intent: Intent) -> None:
        self._is_hidden = True

    def tip(self) -> Tip | None:
        record = self._game.record
        if self._is_hidden or len(record.moves) >= len(record.seats):
            return None
        if self._margin is None:
            text = _("{name}: “{line}”")
            line = _(RUNGS[record.animal].line)
            return Tip(text.format(name=animal_name(record.animal), line=line), self._hide)
        text = _("The hands are swapped. Your margin in the first game: {margin}.")
        return Tip(text.format(margin=words.signed(self._margin)), self._hide)
