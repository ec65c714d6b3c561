"""A match as one seat may see it: no seed, no pile and no hidden hand."""

from collections.abc import Collection
from typing import NamedTuple

from app.text.players import seat_names
from engine.cards import Card
from engine.rules import CARDS_PER_DEAL, stars_for
from engine.view import Board, has_a_winner


class MatchView(NamedTuple):
    seats: tuple[str, ...]
    """As in a record."""
    given_names: tuple[str, ...]
    length: int
    """How many deals there will be."""
    earlier_scores: tuple[tuple[int, ...], ...]
    """The scores of each deal before the one on the board."""
    board: Board
    leftovers: tuple[Card, ...] = ()
    """The two cards that are turned up when a deal is over."""
    seat: int | None = None
    """Whose hand this is; None for someone who only looks on."""
    hand: tuple[Card, ...] = ()
    hands: tuple[tuple[Card, ...], ...] = ()
    """In Team, each seat's open cards, as they lie."""
    you: int | None = None
    """The seat of the only person on this device."""
    told_avatars: tuple[str, ...] = ()
    """For each seat, the face that another device has said its player wears, if any."""
    is_assisted: bool = False
    is_practice: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.seats, self.given_names, self.you)

    @property
    def deal_number(self) -> int:
        """From 0."""
        return len(self.earlier_scores)

    @property
    def cards_laid(self) -> int:
        return self.deal_number * CARDS_PER_DEAL + self.board.cards_laid

    @property
    def scores_by_deal(self) -> tuple[tuple[int, ...], ...]:
        return (*self.earlier_scores, self.board.scores)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.scores_by_deal, strict=True)))

    @property
    def is_over(self) -> bool:
        return self.board.is_over and self.deal_number == self.length - 1

    @property
    def stars(self) -> int:
        """Those that a team has earned so far."""
        return stars_for(sum(self.scores), self.board.players)

    def is_won_by(self, seats: Collection[int]) -> bool:
        """Whether one of these seats has won the match, alone or not, or a team has a star."""
        is_won = self.stars > 0 if self.board.rules.team else has_a_winner(seats, self.scores)
        return self.is_over and is_won
