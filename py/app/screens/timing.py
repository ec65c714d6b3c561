"""When each sound of a card comes, and how long its trick then stays."""

from collections.abc import Iterator

from app.felt import moments
from app.felt.show import Size, size_of
from app.felt.spoiling import is_spoiled
from app.game.pace import COUNTING_STEP, EMPTY_TRICK_PAUSE, FLIGHT, PAUSE_PER_SIZE, TRICK_PAUSE
from app.game.view import MatchView
from engine.view import Board


def sounds_of_card(board: Board) -> Iterator[tuple[str, float]]:
    """Each sound of the last card, with the seconds from the card's laying at normal speed."""
    yield "slide", 0
    yield "snap", FLIGHT * 0.9
    if board.table:
        return
    made = board.tricks[-1].score
    if is_spoiled(board):
        yield "spoil", FLIGHT
    for number in range(len(made.cards)):
        yield f"count-{number + 1}", FLIGHT + COUNTING_STEP * (number + 0.5)
    yield size_of(made.combination).fanfare, FLIGHT + COUNTING_STEP * (len(made.cards) + 0.5)


def reading_time(view: MatchView) -> float:
    """A bigger combination stays longer, and a trick with nothing to tell passes quickly."""
    size = size_of(view.board.tricks[-1].score.combination)
    if size > Size.NOTHING or view.board.is_over or moments.near_miss(view):
        return TRICK_PAUSE + PAUSE_PER_SIZE * max(size - Size.SMALL, 0)
    return EMPTY_TRICK_PAUSE
