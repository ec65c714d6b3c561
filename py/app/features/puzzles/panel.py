"""The way in: how far the player has got, the lessons and the themes."""

from collections.abc import Sequence
from enum import StrEnum, auto

from app.analysis.ideas import Idea
from app.features.puzzles.catalogue import Puzzle, fetch_puzzles
from app.features.puzzles.lesson import lesson_scene
from app.features.puzzles.scenes import LessonPage, LessonRow, PuzzleMenu, TopicRow
from app.features.puzzles.screen import show_next
from app.features.puzzles.topics import LESSONS, THEMES, topic_name
from app.screens.app import App
from app.storage.puzzles import PuzzleProgress
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from app.ui.jobs import Job
from app.ui.scenes import Progress


class PuzzlesAction(StrEnum):
    SOLVE = auto()
    LESSON = auto()


class PuzzlesPanel(Panel):
    def __init__(self, app: App, lesson: Idea | None = None, topic: str = "") -> None:
        """Given a topic, it goes on to that topic's next puzzle as soon as it has them all."""
        self._app, self._lesson, self._topic = app, lesson, topic
        self._progress = PuzzleProgress(app.device)
        self._puzzles: tuple[Puzzle, ...] = ()

    @property
    def title(self) -> str:
        return topic_name(self._lesson) if self._lesson else _("Puzzles and lessons")

    @handles(PuzzlesAction.LESSON)
    def _open_lesson(self, intent: Intent) -> None:
        """With no value, it goes back to the list."""
        self._lesson = Idea(intent.value) if intent.value else None

    @handles(PuzzlesAction.SOLVE)
    def _solve(self, intent: Intent) -> None:
        show_next(self._app, self._puzzles, intent.value, self._progress)

    def job(self) -> Job | None:
        return None if self._puzzles else Job(self._fetch)

    async def _fetch(self) -> None:
        self._puzzles = await fetch_puzzles(self._app)
        if self._topic:
            show_next(self._app, self._puzzles, self._topic, self._progress)

    def scene(self) -> PuzzleMenu | LessonPage | Progress:
        if not self._puzzles:
            return Progress(_("One moment…"))
        return lesson_scene(self._lesson) if self._lesson else self._menu()

    def _menu(self) -> PuzzleMenu:
        outcomes = self._progress.outcomes()
        tried = [puzzle for puzzle in self._puzzles if puzzle.key in outcomes]
        solved = [puzzle for puzzle in tried if outcomes[puzzle.key].is_solved]
        summary = _("Solved: {n} of {total}").format(n=len(solved), total=len(self._puzzles))
        if missed := sum(outcomes[puzzle.key].is_missed for puzzle in tried):
            summary += " · " + _("To try again: {n}").format(n=missed)
        return PuzzleMenu(
            solved=len(solved),
            total=len(self._puzzles),
            summary=summary,
            lessons=tuple(
                LessonRow(idea, number, topic_name(idea)) for number, idea in enumerate(LESSONS, 1)
            ),
            themes=tuple(
                TopicRow(t, topic_name(t), f"{_count(solved, t)}/{_count(self._puzzles, t)}")
                for t in THEMES
            ),
        )


def _count(puzzles: Sequence[Puzzle], topic: str) -> int:
    return sum(puzzle.is_on(topic) for puzzle in puzzles)


entry_point = PuzzlesPanel
