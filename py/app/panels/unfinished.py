"""The games that were left before their end."""

from app.intent import Intent
from app.part import Host, Panel
from app.scenes.games import GameList, game_row
from app.scenes.menu import Question
from app.text.language import _


class Unfinished(Panel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._saves = host.shelf.unfinished()
        self._doomed = ""

    @property
    def title(self) -> str:
        return _("Delete this game?") if self._doomed else _("Unfinished")

    def on_open_game(self, intent: Intent) -> None:
        self.host.resume(intent.value)

    def on_delete(self, intent: Intent) -> None:
        self._doomed = intent.value

    def on_yes(self, _intent: Intent) -> None:
        self.host.shelf.discard(self._doomed)
        self.host.go_home()
        self.host.open(Unfinished(self.host))

    def on_no(self, _intent: Intent) -> None:
        self._doomed = ""

    def scene(self) -> GameList | Question:
        if self._doomed:
            return Question(_("It can’t be brought back."), yes=_("Delete"), no=_("Keep it"))
        note = "" if self._saves else _("There are no unfinished games.")
        return GameList(tuple(map(game_row, self._saves)), note)
