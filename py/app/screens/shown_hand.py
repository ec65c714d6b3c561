"""Whose cards are on show in Choice, when one device may hold several people's."""

from app.felt.hand import Handover, handover_scene
from app.game.protocol import Game
from app.game.view import MatchView
from app.screens.in_game import shares_device
from app.screens.picker import Picker
from app.ui.actions import Action, handles
from app.ui.components import Component


class ShownHand(Component):
    def __init__(self, game: Game, view: MatchView, picker: Picker) -> None:
        self._game, self._view, self._picker = game, view, picker
        self.is_revealed = False
        """After a handover, the person in turn has asked for their cards."""

    @handles("continue")
    def _reveal(self) -> None:
        if self.awaits_handover:
            self.is_revealed = True

    @handles("hide_hand")
    def _hide(self) -> None:
        self._picker.selected, self.is_revealed = None, False

    def follow(self, view: MatchView) -> None:
        self._view, self.is_revealed = view, False

    @property
    def is_private(self) -> bool:
        """Whether a hand shows only between a handover and its owner's card."""
        return shares_device(self._game, self._view) and not self._game.open_hands

    @property
    def is_held_turn(self) -> bool:
        board = self._view.board
        return not board.is_over and board.turn in self._game.held_seats

    @property
    def awaits_handover(self) -> bool:
        is_due = self.is_held_turn and not self._picker.is_pausing
        return is_due and self.is_private and not self.is_revealed

    def hide_action(self) -> Action | None:
        return self._hide if self.is_private else None

    def handover(self) -> Handover | None:
        board = self._view.board
        if not (board.rules.way == "choice" and self._game.held_seats):
            return None
        return handover_scene(board.turn, self._view.names[board.turn], self.awaits_handover)

    def seat(self, accepts_card: bool, looks_back: bool) -> int | None:
        """The next person to lay or, looking back, the last one who did."""
        board = self._view.board
        if not board.rules.choose_cards:
            return None
        if self.is_private:
            return board.turn if accepts_card else None
        number = board.cards_laid
        numbers = range(number - 1, number - 5, -1) if looks_back else range(number, number + 4)
        seats = map(board.seat_laying, numbers)
        return next((seat for seat in seats if seat in self._game.held_seats), None)
