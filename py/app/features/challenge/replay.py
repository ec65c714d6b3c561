"""In the replay of a challenge, a button shows both games side by side."""

from enum import StrEnum, auto

from app.features.challenge.scenes import Comparison, comparison_scene
from app.felt.felt import Tool
from app.game.links import GameLink
from app.screens.replay import ReplayScreen
from app.screens.table_add_on import FeltAddOn
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles


class CompareAction(StrEnum):
    COMPARE = auto()


class CompareButton(FeltAddOn):
    def __init__(self, screen: ReplayScreen) -> None:
        self._screen = screen

    @handles(CompareAction.COMPARE)
    def _compare(self, _intent: Intent) -> None:
        self._screen.app.open(ComparisonPanel(self._screen.link, self._screen.view.you))

    def tools(self) -> tuple[Tool, ...]:
        return (Tool(CompareAction.COMPARE, "#icon-tricks", _("Compare")),)


class ComparisonPanel(Panel):
    def __init__(self, link: GameLink, you: int | None) -> None:
        self._link, self._you = link, you

    @property
    def title(self) -> str:
        return self.scene().verdict

    def scene(self) -> Comparison:
        return comparison_scene(self._link, self._you)


def entry_point(screen: ReplayScreen) -> CompareButton | None:
    return CompareButton(screen) if screen.record.rival else None
