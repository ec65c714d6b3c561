"""A look back at the tricks already taken."""

from app.game.view import MatchView
from app.table.sheet import Sheet, sheet_scene
from app.text.language import _
from app.ui.components import Panel


class TricksPanel(Panel):
    def __init__(self, view: MatchView) -> None:
        self._view = view

    @property
    def title(self) -> str:
        return _("Tricks taken")

    def scene(self) -> Sheet:
        return sheet_scene(self._view)
