"""The way in: how far the player has got, the lessons and the themes."""

from collections.abc import Sequence

from app.features.puzzles.catalogue import Puzzle, fetch_puzzles
from app.features.puzzles.lessons import LESSONS, THEMES, exercises, topic_name
from app.features.puzzles.progress import A_DAY, PuzzleProgress, today_text
from app.features.puzzles.scenes import LessonRow, PuzzleMenu, TopicRow
from app.features.puzzles.screen import show_next
from app.screens.app import App
from app.text.language import N_, _
from app.ui.components import Panel
from app.ui.scenes import Progress, working


class PuzzlesPanel(Panel):
    heading = N_("Puzzles and lessons")
    is_menu = True

    def __init__(self, app: App, progress: PuzzleProgress, topic: str) -> None:
        """Given a topic, the panel goes on to its next puzzle as soon as the puzzles are here."""
        self._app, self._progress, self._topic = app, progress, topic
        self._puzzles: tuple[Puzzle, ...] = ()

    async def run(self) -> None:
        self._puzzles = await fetch_puzzles(self._app)
        if self._topic:
            show_next(self._app, self._puzzles, self._topic, self._progress)

    def scene(self) -> PuzzleMenu | Progress:
        return self._menu() if self._puzzles else working()

    def _menu(self) -> PuzzleMenu:
        outcomes = self._progress.outcomes()
        puzzles = [*self._puzzles, *(each for idea in LESSONS for each in exercises(idea))]
        tried = [puzzle for puzzle in puzzles if puzzle.key in outcomes]
        solved = [puzzle for puzzle in tried if outcomes[puzzle.key].is_solved]
        summary = today_text(today := self._progress.solved_today())
        if solved:
            summary += " · " + _("Solved in all: {n}").format(n=len(solved))
        if missed := sum(outcomes[puzzle.key].is_missed for puzzle in tried):
            summary += " · " + _("To try again: {n}").format(n=missed)
        return PuzzleMenu(
            solved=today,
            total=A_DAY,
            summary=summary,
            lessons=tuple(
                LessonRow(idea, number, topic_name(idea), {*exercises(idea)} <= {*solved})
                for number, idea in enumerate(LESSONS, 1)
            ),
            themes=tuple(
                TopicRow(theme, topic_name(theme), _count(solved, theme)) for theme in THEMES
            ),
        )


def _count(solved: Sequence[Puzzle], topic: str) -> str:
    count = sum(puzzle.is_on(topic) for puzzle in solved)
    return _("Solved: {n}").format(n=count) if count else ""
