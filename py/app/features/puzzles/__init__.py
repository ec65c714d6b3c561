"""Puzzles from the last two tricks, and the lessons that lead into them."""

from app.features.puzzles.attempt import is_puzzle
from app.features.puzzles.lessons import LESSONS, exercises, topic_name
from app.features.puzzles.panel import PuzzlesPanel
from app.features.puzzles.progress import PuzzleProgress, today_text
from app.features.puzzles.screen import PuzzleScreen, show_lesson
from app.game.links import GameLink, LinkKind
from app.screens.app import App, Feature, Shortcuts
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.scenes import Activity, Button


class Puzzles(Feature):
    """A puzzle's link has the key `puzzle`, whose value is the topic of the puzzles to follow."""

    watches_store, pictures = True, ("puzzle-piece",)

    def __init__(self, app: App) -> None:
        self.app, self._solved, self._lesson = app, 0, ""
        self.documents = self._progress = PuzzleProgress(app.storage)

    @handles("puzzles.open", "puzzles.solve")
    def _open(self, value: str) -> None:
        """The value, if any, is the topic whose next puzzle is wanted."""
        self.app.stack.open(PuzzlesPanel(self.app, self._progress, value))

    @handles("puzzles.lesson")
    def _open_lesson(self, value: str) -> None:
        show_lesson(self.app, self._progress, value)

    async def run(self) -> None:
        """The lessons come first, unless the player has gone on to the puzzles."""
        solved = {outcome.id for outcome in self._progress.all() if outcome.is_solved}
        self._solved, self._lesson = self._progress.solved_today(), ""
        for idea in LESSONS:
            if not (keys := {each.key for each in exercises(idea)}) <= solved:
                self._lesson = idea if solved <= keys else ""
                break
            solved -= keys

    def amend_home(self, home: Shortcuts) -> Shortcuts:
        step = today_text(self._solved)
        tile = Activity(self._open, "puzzle-piece", _("Next puzzle"), step, "mixed")
        if idea := self._lesson:
            tile = Activity(self._open_lesson, "puzzle-piece", _("Lesson"), topic_name(idea), idea)
        return home.with_activity(tile)

    def buttons_about(self, subject: str) -> list[Button]:
        lesson = Button(self._open_lesson, _("Lesson"), subject)
        return [lesson, Button(self._open, _("Puzzles on it"), subject)]

    def open_link(self, text: str) -> bool:
        """A link that only claims to be a puzzle opens as a game."""
        link = GameLink.from_text(text)
        if is_solvable := bool(link.puzzle) and is_puzzle(link.record):
            self.app.stack.show(PuzzleScreen(self.app, link, self._progress))
        return is_solvable

    def amend_link_kinds(self, link: GameLink, kinds: list[LinkKind]) -> list[LinkKind]:
        explanation = N_("A friend gets the same position to solve.")
        is_solvable = link.puzzle and is_puzzle(link.record)
        return [LinkKind("game", N_("This puzzle"), explanation, link)] if is_solvable else kinds
