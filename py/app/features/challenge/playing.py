"""A challenge opens with the result to beat."""

from app.features.challenge.rival import rival_game, rival_name
from app.game.records import margin
from app.screens.playing import PlayingScreen
from app.screens.table_add_on import TableAddOn
from app.text import cards as words
from app.text.language import _
from engine import Record


class Greeting(TableAddOn):
    def __init__(self, screen: PlayingScreen, record: Record) -> None:
        self._screen, self._record = screen, record

    def tip(self) -> str:
        view, record = self._screen.view, self._record
        if view.cards_laid >= view.board.players:
            return ""
        target = margin(rival_game(record), record.people[0])
        return _("{name}: margin {margin} with these very cards. Try to do better!").format(
            name=rival_name(record), margin=words.signed(target)
        )


def entry_point(screen: PlayingScreen) -> Greeting | None:
    record = screen.game.record
    return Greeting(screen, record) if record and record.rival else None
