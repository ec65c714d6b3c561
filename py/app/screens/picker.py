"""Picking a card, and the two shows that a press can end: the dealing, and a taken trick."""

from collections.abc import Callable

from app.game import pace
from app.game.services import Services
from app.game.view import MatchView
from app.screens.timing import reading_time, sounds_of_card
from app.ui.actions import Intent, handles, name_of
from app.ui.components import Component
from engine.cards import DECK, Card

_BY_CODE = {str(card): card for card in DECK}


class Picker(Component):
    """An add-on to any screen on which cards are laid.

    `turn` gives the view of the person who may lay a card, or None if nobody here may. `lay` takes
    that card, which is None in Classic. `go_on` is called when a show has ended.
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
        self.is_dealing = False
        """A person may lay a card meanwhile, but a bot waits."""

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
        """The value is the seat of a pile, or a card in hand. Only a tap needs a second one."""
        view = self._turn()
        self._skip_show()
        if view:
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
    def _skip_show(self) -> None:
        if self.is_pausing or self.is_dealing:
            self._services.play_sound("sweep")
            self._end_show()

    def deal(self) -> None:
        self.is_dealing = self._services.settings.pace > 0

    def show_card(self, view: MatchView) -> None:
        """A card has been laid. If it has completed a trick, the pause begins."""
        self.reset(sweeps=self.is_sweeping or self.is_pausing)
        if (speed := self._services.settings.pace) and self.is_active:
            for sound, after in sounds_of_card(view.board):
                self._services.play_sound(sound, after * speed)
            if not view.board.table:
                self._taken, self.is_landing = view, True
                self.start(self.run)

    def reset(self, sweeps: bool = False) -> None:
        self.stop()
        self.selected, self._taken, self.is_sweeping = None, None, sweeps
        self.is_landing = self.is_dealing = False

    async def run(self) -> None:
        if self.is_dealing:
            self._services.play_sound("shuffle")
            await pace.wait(self._services, pace.DEALING)
            self._end_show()
        elif view := self._taken:
            if self.is_landing:
                await pace.wait(self._services, pace.FLIGHT)
                self.is_landing = False
                self._services.refresh()
            await pace.wait(self._services, reading_time(view))
            self._skip_show()

    def deactivate(self) -> None:
        super().deactivate()
        self.is_dealing = False

    def _end_show(self) -> None:
        self.reset(sweeps=self.is_pausing)
        self._go_on()


def _in_hand(view: MatchView, code: str) -> Card | None:
    return card if (card := _BY_CODE.get(code)) in view.hand else None
