"""The result of a match says so if its player had help."""

from app.game.local import finished_save
from app.screens.result import ResultAddOn, ResultScreen
from app.text.language import _


class HelpNote(ResultAddOn):
    def notes(self) -> list[str]:
        return [_("Played with hints or undo")]


def entry_point(screen: ResultScreen) -> HelpNote | None:
    save = finished_save(screen.game)
    return HelpNote() if save and save.assisted else None
