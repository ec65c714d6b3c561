"""The stages of a taken trick: its fifth card lands, it lies to be read, and it is swept away."""

from app.felt import moments
from app.felt.trick import cheer
from app.game.pace import EMPTY_TRICK_PAUSE, FLIGHT, TRICK_PAUSE
from app.game.view import MatchView

PAUSE_PER_CHEER = 0.4  # Seconds at normal speed.


class TrickPause:
    def __init__(self) -> None:
        self.is_on = False
        """The five cards are still on the table."""
        self.is_landing = False
        self.is_sweeping = False

    def begin(self) -> None:
        self.is_on = self.is_landing = True

    def end(self, sweeps: bool = True) -> None:
        self.is_on, self.is_landing, self.is_sweeping = False, False, sweeps

    def seconds(self, view: MatchView) -> float:
        """How long this stage lasts at normal speed."""
        return FLIGHT if self.is_landing else reading_time(view)


def reading_time(view: MatchView) -> float:
    """A rare combination stays longer, and a trick with nothing to tell passes quickly."""
    trick = view.board.tricks[-1]
    if trick.score.points or view.board.is_over or moments.after_trick(view):
        return TRICK_PAUSE + PAUSE_PER_CHEER * max(cheer(trick) - 1, 0)
    return EMPTY_TRICK_PAUSE
