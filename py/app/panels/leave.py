"""Asking before a game in progress is left."""

from app.intent import Intent
from app.part import Panel
from app.scenes.menu import Question
from app.text.language import _


class Leave(Panel):
    @property
    def title(self) -> str:
        return _("Leave this game?")

    def scene(self) -> Question:
        kept = _("You will find it under “Unfinished”.")
        lost = _("It could not be saved, so it will be lost.")
        return Question(
            lost if self.host.shelf.is_failing else kept, yes=_("Leave"), no=_("Keep playing")
        )

    def on_yes(self, _intent: Intent) -> None:
        self.host.go_home()

    def on_no(self, _intent: Intent) -> None:
        self.host.open(None)
