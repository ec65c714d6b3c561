"""What a bot says. It follows from the public cards, so every device at a table agrees."""

from dataclasses import replace
from typing import NamedTuple

from app.felt.show import Size, size_of
from app.felt.spoiling import is_spoiled, spoiler
from app.game.view import MatchView
from app.text import cards as words
from app.text.language import _
from engine.animals import ANIMALS, BOTS, animal_id
from engine.scoring import Combination
from engine.view import Board

MOST_LINES_IN_A_DEAL = 3
QUIET_TRICKS = 2
"""After a line, no animal speaks for so many tricks."""


class AnimalLine(NamedTuple):
    seat: int
    animal: str
    event: str
    """The name of a field of `Animal`."""
    combination: Combination

    @property
    def source(self) -> str:
        return str(getattr(ANIMALS[self.animal], self.event))

    def text(self) -> str:
        return _(self.source).format(combination=words.combination_title(self.combination))


def to_trick(view: MatchView) -> AnimalLine | None:
    """What is said about the last trick. Nobody repeats a line within a deal."""
    board, said = view.board, dict[int, AnimalLine]()
    for number in range(1, len(board.tricks) + 1):
        line = _line_for(view, replace(board, tricks=board.tricks[:number]))
        is_rested = number > max(said, default=-QUIET_TRICKS) + QUIET_TRICKS
        has_room = is_rested and len(said) < MOST_LINES_IN_A_DEAL
        if line and has_room and line.source not in [each.source for each in said.values()]:
            said[number] = line
    return said.get(len(board.tricks))


def _line_for(view: MatchView, board: Board) -> AnimalLine | None:
    """A full house or better is always worth a line, and a lesser event about one time in two.

    The lines are a rival's, so a partner says none.
    """
    trick, bots = board.tricks[-1], _bots(view)
    size, luck = size_of(trick.score.combination), sum(card.rank for card in trick.cards)
    if not bots or board.rules.team or (size < Size.GRAND and luck % 2):
        return None
    if is_spoiled(board) and spoiler(board) in bots:
        seat, event = spoiler(board), "spoils"
    elif trick.taker in bots and size != Size.SMALL:
        seat, event = trick.taker, "takes" if size else "misses"
    elif size >= Size.BIG:
        seat, event = bots[luck // 2 % len(bots)], "sees"
    else:
        return None
    return AnimalLine(seat, animal_id(view.seats[seat]), event, trick.score.combination)


def to_result(view: MatchView) -> tuple[int, str] | None:
    """About two results in three get one."""
    luck = sum(card.rank for card in view.leftovers)
    if luck % 3 == 0 or not (bots := _bots(view)):
        return None
    seat = bots[luck % len(bots)]
    if view.board.rules.team:
        return seat, "thumbs-up" if view.stars else "again"
    if view.scores[seat] == max(view.scores):
        return seat, "again"
    return seat, ("thumbs-up", "loudly-crying-face")[luck % 2]


def _bots(view: MatchView) -> list[int]:
    """Only animals speak. One that stands in for a person doesn't speak under their name."""
    seats = enumerate(zip(view.seats, view.given_names, strict=True))
    return [seat for seat, (kind, name) in seats if kind in BOTS and not name]
