"""A puzzle being played: what a press means, and what happens between presses."""

from app.analysis.ideas import Idea
from app.features.puzzles.attempt import Attempt
from app.features.puzzles.catalogue import Puzzle, fetch_puzzles, key_of
from app.features.puzzles.felt import note, puzzle_scene
from app.features.puzzles.lessons import Course, Step, exercises, known_topic, step_of
from app.features.puzzles.progress import PuzzleProgress, next_puzzle, puzzle_after
from app.features.puzzles.scenes import PuzzleFelt
from app.felt.state import FeltState
from app.game.links import GameLink
from app.game.pace import TURN_WAIT, wait
from app.game.records import view_of
from app.game.view import MatchView
from app.screens.app import App
from app.screens.in_game import avatars_of
from app.screens.picker import Picker
from app.screens.top_bar import TopBar
from app.slices import in_slices
from app.text import commentary
from app.text.language import _
from app.ui.actions import handles
from app.ui.components import Screen
from app.ui.scenes import Button, Line
from engine import Card


class PuzzleScreen(Screen):
    def __init__(self, app: App, link: GameLink, progress: PuzzleProgress) -> None:
        self._app, self._progress = app, progress
        self._topic = known_topic(link.puzzle)
        self.link = GameLink(link.record, puzzle=self._topic)
        self._key = key_of(link.record)
        self.house = link.record.rules.house
        self._puzzles: tuple[Puzzle, ...] = ()
        self._step = step_of(self._topic, self._key)
        self._is_tried = self._will_return = False
        self._solved_today = 0
        self._attempt = Attempt(link.record)
        self._picker = Picker(app, self._view_in_turn, self._lay, go_on=self._go_on)
        self.add_ons = (self._picker, TopBar(app, self._view, lambda: self.link))

    @property
    def fragment(self) -> str:
        return self.link.to_text()

    @property
    def state(self) -> str:
        return "deal-over" if self._attempt.match.is_over else "playing"

    @property
    def _accepts_card(self) -> bool:
        return self._attempt.awaits_player and not self._picker.is_pausing

    def _view(self) -> MatchView:
        attempt = self._attempt
        return view_of(self.link.record, attempt.match, attempt.seat, you=attempt.seat)

    def _view_in_turn(self) -> MatchView | None:
        return self._view() if self._accepts_card else None

    async def run(self) -> None:
        """Go as far as the next card. Each card that is laid starts this again."""
        attempt = self._attempt
        await in_slices(self._app.device, attempt.think())
        self._app.refresh()
        if attempt.match.is_over or attempt.awaits_player:
            self._puzzles = await fetch_puzzles(self._app)
        elif attempt.advice and not self._picker.is_pausing:
            await wait(self._app, TURN_WAIT)
            self._lay(attempt.best_card())

    def _go_on(self) -> None:
        self.start(self.run)

    @handles("puzzles.show_answer")
    def _show_answer(self) -> None:
        if self._accepts_card:
            self._attempt.wants_answer = True
            self._note(is_solved=False)
            self._go_on()

    @handles("puzzles.try_again")
    def _try_again(self) -> None:
        self._attempt = Attempt(self.link.record)
        self._picker.reset()
        self._go_on()

    @handles("continue")
    def _next_puzzle(self) -> None:
        app, progress, puzzle = self._app, self._progress, self._course().puzzle
        if self._step and self._step.following:
            app.stack.open(PuzzleScreen(app, self._step.following.link, progress))
        elif puzzle and not self._is_tried:
            on_topic = [each for each in self._puzzles if each.is_on(self._topic)]
            following = puzzle_after(on_topic, progress.outcomes(), puzzle)
            app.stack.open(PuzzleScreen(app, following.link(self._topic), progress))
        else:
            self._show_next()

    @handles("puzzles.practise")
    def _show_next(self) -> None:
        if self._puzzles:
            show_next(self._app, self._puzzles, self._topic, self._progress, self._key)

    def _lay(self, card: Card | None) -> None:
        assert card
        attempt = self._attempt
        attempt.lay(card)
        self._picker.show_card(self._view())
        if attempt.is_failed or attempt.is_solved:
            self._note(attempt.is_solved)
        if attempt.is_solved and self._app.settings.pace:
            self._app.play_sound("win", after=TURN_WAIT * self._app.settings.pace)
        self._go_on()

    def _note(self, is_solved: bool) -> None:
        """A lesson's position is there to be learned, so it counts as solved at any try."""
        self._is_tried = True
        if not self._step:
            self._progress.note_try(self._key, is_solved)
        elif is_solved:
            self._progress.note(self._key, is_solved)
        self._will_return = not self._step and self._progress.outcomes()[self._key].is_missed
        self._solved_today = self._progress.solved_today()

    def _course(self) -> Course:
        puzzle = next((each for each in self._puzzles if each.key == self._key), None)
        will_return = self._will_return and puzzle is not None
        return Course(self._topic, puzzle, self._step, will_return, self._solved_today)

    def _felt_state(self) -> FeltState:
        """The last trick of all stays on the felt."""
        attempt, picker, view = self._attempt, self._picker, self._view()
        return FeltState(
            key=self._key,
            view=view,
            held_seats=(attempt.seat,),
            avatars=avatars_of(self._app, view),
            pausing=picker.is_pausing or attempt.match.is_over,
            landing=picker.is_landing,
            sweeping=picker.is_sweeping,
            accepts_card=self._accepts_card,
            pointed=picker.previewed,
            selected=picker.selected,
            marked=attempt.answer.advice.few_best if attempt.answer else (),
        )

    def scene(self) -> PuzzleFelt:
        other_step = Button(self._try_again, _("Play it again"))
        if self._step and self._step.is_last and self._step.following:
            other_step = Button(self._show_next, _("Puzzles on it"))
        return puzzle_scene(self._felt_state(), self._attempt, self._course(), other_step)

    def announcements(self) -> tuple[Line, ...]:
        attempt = self._attempt
        view, laid = self._view(), attempt.match.cards_laid - attempt.start.cards_laid
        events = list(commentary.announcements(view.board, view.names).items())
        cards = map(Line._make, events[-laid:] if laid else [])
        return (*cards, *(Line(text, text) for text in note(attempt, self._course())))


def show_lesson(app: App, progress: PuzzleProgress, topic: str) -> None:
    """It opens at its first position that is not solved yet."""
    solved = [progress.get(exercise.key) is not None for exercise in exercises(topic)]
    step = Step(Idea(topic), 0 if all(solved) else solved.index(False))
    app.stack.open(PuzzleScreen(app, step.link, progress))


def show_next(
    app: App, puzzles: tuple[Puzzle, ...], topic: str, progress: PuzzleProgress, after: str = ""
) -> None:
    on_topic = [puzzle for puzzle in puzzles if puzzle.is_on(topic)]
    puzzle = next_puzzle(on_topic, progress.outcomes(), after)
    app.stack.open(PuzzleScreen(app, puzzle.link(topic), progress))
