"""Puzzles from the last two tricks, and the lessons that lead into them."""

from typing import Any

from app.game.links import GameLink, LinkKind
from app.screens.add_ons import HomeAddOn
from app.screens.app import Feature
from app.text.language import N_, Message, _
from app.ui.actions import Intent, handles
from app.ui.scenes import Button


class Puzzles(Feature):
    """A puzzle's link has the key `puzzle`, whose value is the topic of the puzzles to follow."""

    name = "puzzles"
    link_key = "puzzle"

    @handles("puzzles.open")
    def _open(self, _intent: Intent) -> None:
        from app.features.puzzles.panel import PuzzlesPanel

        self.app.stack.open(PuzzlesPanel(self.app))

    @handles("puzzles.lesson")
    def _open_lesson(self, intent: Intent) -> None:
        from app.features.puzzles.screen import show_lesson

        show_lesson(self.app, intent.value)

    @handles("puzzles.solve")
    def _solve(self, intent: Intent) -> None:
        from app.features.puzzles.panel import PuzzlesPanel

        self.app.stack.open(PuzzlesPanel(self.app, topic=intent.value))

    def add_to_home(self) -> HomeAddOn:
        from app.features.puzzles.home import PuzzlesActivity

        return PuzzlesActivity(self.app.device, self._open)

    def lesson_buttons(self, idea: str) -> tuple[Button, ...]:
        lesson = Button(self._open_lesson, _("Lesson"), idea)
        return lesson, Button(self._solve, _("Puzzles on it"), idea)

    def open_link(self, text: str) -> bool:
        from app.features.puzzles.screen import open_link

        open_link(self.app, GameLink.from_text(text))
        return True

    def amend_link_kinds(self, link: GameLink, kinds: list[LinkKind]) -> list[LinkKind]:
        explanation = N_("A friend gets the same position to solve.")
        return (
            [LinkKind("game", N_("This puzzle"), explanation, link)]
            if "puzzle" in link.notes
            else kinds
        )

    async def import_data(self, data: dict[str, Any]) -> Message:
        from app.features.puzzles.progress import import_outcomes

        return import_outcomes(self.app.device, data)
