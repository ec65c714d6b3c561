"""A challenge opens with the result to beat."""

from app.features.challenge.rival import NameAction, rival_game, rival_name
from app.felt.felt import Tool
from app.game.records import margin
from app.screens.playing import PlayingScreen
from app.screens.table_add_on import FeltAddOn
from app.text import cards as words
from app.text.language import _
from app.text.phrases import fill
from app.ui.actions import Intent
from app.ui.components import handles
from engine import Record


class Greeting(FeltAddOn):
    """It lasts until everyone has laid a card."""

    def __init__(self, screen: PlayingScreen, record: Record) -> None:
        self._screen, self._record = screen, record

    @property
    def _is_due(self) -> bool:
        return self._screen.view.cards_laid < self._screen.view.board.players

    @handles(NameAction.ASK_NAME)
    def _ask_name(self, _intent: Intent) -> None:
        from app.features.challenge.naming import ask_name

        ask_name(self._screen.app, self._screen.game)

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(NameAction.ASK_NAME, "#icon-name", _("Name")),) if self._is_due else ()

    def tip(self) -> str:
        if not self._is_due:
            return ""
        record = self._record
        target = margin(rival_game(record), record.people[0])
        if record.names[record.people[0]]:
            alone = _("{name} got a margin of {margin}. Can you do better?")
            helped = _("{name} got a margin of {margin}, with hints. Can you do better?")
        else:
            alone = _("Your friend got a margin of {margin}. Can you do better?")
            helped = _("Your friend got a margin of {margin}, with hints. Can you do better?")
        text = helped if record.rival_assisted else alone
        return fill(text, name=rival_name(record), margin=words.signed(target))


def entry_point(screen: PlayingScreen) -> Greeting | None:
    record = screen.game.record
    return Greeting(screen, record) if record and record.rival else None
