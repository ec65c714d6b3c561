"""A puzzle being played: what a press means, and what happens between presses."""

from collections.abc import Hashable
from enum import StrEnum, auto

from app.device import StorageError
from app.features.puzzles.attempt import Attempt
from app.features.puzzles.catalogue import Puzzle, fetch_puzzles, key_of
from app.features.puzzles.felt import puzzle_scene
from app.features.puzzles.order import next_puzzle
from app.features.puzzles.scenes import PuzzleFelt
from app.features.puzzles.topics import known_topic
from app.features.puzzles.words import note
from app.felt.state import FeltState
from app.game.links import GameLink
from app.game.pace import FLIGHT, TRICK_PAUSE, TURN_WAIT, wait
from app.game.records import view_of
from app.screens.app import App
from app.screens.in_game import avatars_of
from app.screens.look_up import points_panel
from app.slices import in_slices
from app.storage.puzzles import PuzzleProgress
from app.text import commentary
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Screen, handles
from app.ui.jobs import Job
from app.ui.scenes import Line
from engine import Card


class SolvingAction(StrEnum):
    TRY_AGAIN = auto()
    SHOW_ANSWER = auto()


class PuzzleScreen(Screen):
    def __init__(self, app: App, link: GameLink, progress: PuzzleProgress) -> None:
        self.app, self._progress = app, progress
        self.link = GameLink(link.record, puzzle=known_topic(link.puzzle))
        self._key = key_of(link.record)
        self._puzzles: tuple[Puzzle, ...] = ()
        self._was_solved: bool | None = None
        """How the first attempt went. Only that one counts, so a retry is free to explore."""
        self._begin()

    def _begin(self) -> None:
        self._attempt = Attempt(self.link.record)
        self._selected: Card | None = None
        self._shows_answer = self._shows_trick = False

    @property
    def fragment(self) -> str:
        return self.link.to_text()

    @property
    def house(self) -> str:
        return self.link.record.rules.house

    @property
    def is_in_game(self) -> bool:
        return False

    @property
    def state(self) -> str:
        return "deal-over" if self._attempt.match.is_over else "playing"

    @property
    def offer(self) -> Hashable:
        return self._attempt, self._attempt.match.cards_laid, self._accepts_card

    @property
    def _accepts_card(self) -> bool:
        return self._attempt.awaits_player and not self._shows_trick

    @handles(Action.LAY)
    def _press(self, intent: Intent) -> None:
        if not self._accepts_card:
            self._skip_pause(intent)
            return
        hand = self._attempt.match.deal.legal_cards()
        card = next((card for card in hand if str(card) == intent.value), None)
        if intent.pointer == "touch" and card != self._selected:
            self._selected = card
        elif card:
            self._lay(card)

    @handles(Action.SKIP)
    def _skip_pause(self, _intent: Intent) -> None:
        self._shows_trick = self._attempt.match.is_over

    @handles(Action.POINTS)
    def _show_points(self, _intent: Intent) -> None:
        self.app.open(points_panel())

    @handles(SolvingAction.SHOW_ANSWER)
    def _show_answer(self, _intent: Intent) -> None:
        if self._accepts_card:
            self._shows_answer = True
            self._note(is_solved=False)

    @handles(SolvingAction.TRY_AGAIN)
    def _try_again(self, _intent: Intent) -> None:
        self._begin()

    @handles(Action.CONTINUE)
    def _go_on(self, _intent: Intent) -> None:
        if self._puzzles:
            show_next(self.app, self._puzzles, self.link.puzzle, self._progress, self._key)

    @handles(Action.LEAVE, Action.BACK)
    def _leave(self, _intent: Intent) -> None:
        self.app.go_home()

    def _lay(self, card: Card) -> None:
        attempt = self._attempt
        attempt.lay(card)
        self._selected, self._shows_answer = None, False
        self._shows_trick = not attempt.match.deal.table
        if attempt.is_failed or attempt.is_solved:
            self._note(attempt.is_solved)
        if self.app.settings.is_on("sound") and self.app.settings.pace:
            self.app.device.play_sound("win" if attempt.is_solved else "flip")

    def _note(self, is_solved: bool) -> None:
        if self._was_solved is None:
            self._was_solved = is_solved
            try:
                self._progress.note(self._key, is_solved)
            except StorageError:
                self.app.notify(_not_kept)

    def job(self) -> Job | None:
        attempt = self._attempt
        step = attempt, attempt.match.cards_laid
        if attempt.needs_thought:
            return Job(self._think, step)
        if attempt.match.is_over or self._accepts_card:
            return None if self._puzzles else Job(self._fetch_puzzles)
        return Job(self._end_trick if self._shows_trick else self._lay_best_card, step)

    async def _think(self) -> None:
        await in_slices(self.app.device, self._attempt.think())

    async def _fetch_puzzles(self) -> None:
        self._puzzles = await fetch_puzzles(self.app)

    async def _end_trick(self) -> None:
        await wait(self.app, FLIGHT + TRICK_PAUSE)
        self._shows_trick = False

    async def _lay_best_card(self) -> None:
        await wait(self.app, TURN_WAIT)
        assert self._attempt.advice
        self._lay(self._attempt.advice.card)

    def _felt_state(self) -> FeltState:
        attempt = self._attempt
        view = view_of(self.link.record, attempt.match, attempt.seat, you=attempt.seat)
        return FeltState(
            key=self._key,
            view=view,
            held_seats=(attempt.seat,),
            avatars=avatars_of(self.app, view),
            sort="rank",
            is_big=True,
            pausing=self._shows_trick,
            sweeping=len(view.board.tricks) > len(attempt.start.tricks),
            accepts_card=self._accepts_card,
            pointed=self._selected,
            selected=self._selected,
            marked=attempt.advice.best if attempt.advice and self._shows_answer else (),
        )

    def scene(self) -> PuzzleFelt:
        puzzle = next((each for each in self._puzzles if each.key == self._key), None)
        state, topic = self._felt_state(), self.link.puzzle
        return puzzle_scene(state, self._attempt, topic, puzzle, self._was_solved is False)

    def announcements(self) -> tuple[Line, ...]:
        attempt = self._attempt
        view, laid = self._felt_state().view, attempt.match.cards_laid - attempt.start.cards_laid
        events = list(commentary.announcements(view.board, view.names).items())
        cards = map(Line._make, events[-laid:] if laid else [])
        return (*cards, *(Line(text, text) for text in note(attempt, self._was_solved is False)))


def show_next(
    app: App, puzzles: tuple[Puzzle, ...], topic: str, progress: PuzzleProgress, after: str = ""
) -> None:
    on_topic = [puzzle for puzzle in puzzles if puzzle.is_on(topic)]
    puzzle = next_puzzle(on_topic, progress.outcomes(), after)
    app.show(PuzzleScreen(app, puzzle.link(topic), progress))


def _not_kept() -> str:
    return _("This browser’s storage is full or blocked, so solved puzzles won’t be remembered.")
