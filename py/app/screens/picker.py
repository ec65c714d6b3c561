"""Picking a card: its preview, the tap that selects it, and the pause on a taken trick."""

from collections.abc import Callable

from app.felt import moments
from app.felt.trick import cheer
from app.game.pace import EMPTY_TRICK_PAUSE, FLIGHT, TRICK_PAUSE, wait
from app.game.services import Services
from app.game.view import MatchView
from app.ui.actions import Intent, handles, name_of
from app.ui.components import Component
from engine.cards import Card

PAUSE_PER_CHEER = 0.4  # Seconds at normal speed.


class Picker(Component):
    """An add-on to any screen on which cards are laid.

    `turn` gives the view of the person who may lay a card, or None if nobody here may. `lay` takes
    that card, which is None in Classic. `go_on` is called when a pause has ended.
    """

    def __init__(
        self,
        services: Services,
        turn: Callable[[], MatchView | None],
        lay: Callable[[Card | None], None],
        go_on: Callable[[], None],
    ) -> None:
        self._services, self._turn, self._lay, self._go_on = services, turn, lay, go_on
        self._pointed = ""
        self.selected: Card | None = None
        """The card that one more tap will lay."""
        self._taken: MatchView | None = None
        """The view whose last trick is still lying there to be read."""
        self.is_landing = False
        """That trick's fifth card is still in the air."""
        self.is_sweeping = False

    @property
    def is_pausing(self) -> bool:
        return self._taken is not None

    @property
    def previewed(self) -> Card | None:
        view = self._turn() if self._pointed and not self.is_pausing else None
        return (view and _in_hand(view, self._pointed)) or self.selected

    def select(self, card: Card) -> None:
        self.selected, self._pointed = card, ""

    def welcomes(self, press: Intent) -> bool:
        """A double tap selects a card and lays it."""
        return press.action == name_of(self._press) and self.selected is not None

    @handles("lay")
    def _press(self, value: str, pointer: str) -> None:
        """The value is the seat of a pile, or a card in hand."""
        if self.is_pausing:
            self._end_pause()
        elif view := self._turn():
            card = _in_hand(view, value)
            is_flip = not view.board.rules.choose_cards and value == str(view.board.turn)
            if card and pointer == "touch" and card != self.selected:
                self.select(card)
            elif card or is_flip:
                self._lay(card)

    @handles("point")
    def _point(self, value: str) -> None:
        """The mouse or the keyboard's focus is on a card, or has left it."""
        self._pointed = value

    @handles("skip")
    def _skip_pause(self) -> None:
        if self.is_pausing:
            self._end_pause()

    def show_card(self, view: MatchView) -> None:
        """A card has been laid. If it has completed a trick, the pause begins."""
        self.reset(sweeps=self.is_sweeping or self.is_pausing)
        if self._services.settings.pace and self.is_active:
            self._services.play_sound("flip")
            if not view.board.table:
                self._taken, self.is_landing = view, True
                self.start(self.run)

    def reset(self, sweeps: bool = False) -> None:
        self.stop()
        self.selected, self._taken, self.is_landing, self.is_sweeping = None, None, False, sweeps

    async def run(self) -> None:
        if not (view := self._taken):
            return
        if self.is_landing:
            await wait(self._services, FLIGHT)
            self.is_landing = False
            if view.board.tricks[-1].score.points:
                self._services.play_sound("take")
            self._services.refresh()
        await wait(self._services, reading_time(view))
        self._end_pause()

    def _end_pause(self) -> None:
        self.reset(sweeps=True)
        self._go_on()


def _in_hand(view: MatchView, code: str) -> Card | None:
    return next((card for card in view.hand if str(card) == code), None)


def reading_time(view: MatchView) -> float:
    """A rare combination stays longer, and a trick with nothing to tell passes quickly."""
    trick = view.board.tricks[-1]
    if trick.score.points or view.board.is_over or moments.after_trick(view):
        return TRICK_PAUSE + PAUSE_PER_CHEER * max(cheer(trick) - 1, 0)
    return EMPTY_TRICK_PAUSE
