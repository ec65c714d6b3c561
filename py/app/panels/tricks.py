"""A look back at the tricks already taken."""

from app.part import Host, Panel
from app.scenes.comparison import Comparison, comparison_scene
from app.scenes.sheet import Sheet, sheet_scene
from app.text.language import _
from app.text.players import seat_names
from engine import Record
from engine.match import Match


class Tricks(Panel):
    def __init__(self, host: Host, record: Record, match: Match) -> None:
        super().__init__(host)
        self._record, self._match = record, match

    @property
    def title(self) -> str:
        return _("Tricks taken")

    def scene(self) -> Sheet:
        return sheet_scene(self._match.deal, seat_names(self._record))


class SideBySide(Panel):
    """Both games of a finished challenge."""

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record = record

    @property
    def title(self) -> str:
        return self.scene().verdict

    def scene(self) -> Comparison:
        return comparison_scene(self._record)
