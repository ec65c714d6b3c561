"""Beside a habit that a review has named: the way to its lesson, and to the puzzles on it."""

from enum import StrEnum, auto

from app.analysis.ideas import Idea
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Component, handles
from app.ui.scenes import Button


class HabitAction(StrEnum):
    HABIT_LESSON = auto()
    HABIT_PUZZLES = auto()


class HabitButtons(Component):
    def __init__(self, app: App) -> None:
        self._app = app

    def buttons(self, idea: Idea) -> tuple[Button, ...]:
        return (
            Button(HabitAction.HABIT_LESSON, _("Lesson"), idea),
            Button(HabitAction.HABIT_PUZZLES, _("Puzzles on it"), idea),
        )

    @handles(HabitAction.HABIT_LESSON, HabitAction.HABIT_PUZZLES)
    def _open(self, intent: Intent) -> None:
        from app.features.puzzles.panel import PuzzlesPanel

        topic = intent.value if intent.action == HabitAction.HABIT_PUZZLES else ""
        self._app.open(PuzzlesPanel(self._app, Idea(intent.value), topic))


entry_point = HabitButtons
