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
        return Question(_("It is not finished yet."), yes=_("Leave"), no=_("Keep playing"))

    def on_yes(self, _intent: Intent) -> None:
        self.host.go_home()
