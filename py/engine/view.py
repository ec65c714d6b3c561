"""What may be known about a deal: by everyone (a Board), and by one seat (a View)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import DECK, Card
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL, Rules
from engine.scoring import Score, score


class Trick(NamedTuple):
    cards: tuple[Card, ...]
    taker: int
    score: Score


@dataclass(frozen=True)
class Board:
    """The public part of a deal."""

    players: int
    dealer: int
    rules: Rules
    table: tuple[Card, ...]
    """The cards of the trick being laid."""
    tricks: tuple[Trick, ...]

    def seat_laying(self, card_number: int) -> int:
        """Who lays the deal's card of this number, from 0. The turn simply goes round."""
        return (self.dealer + 1 + card_number) % self.players

    def seat_taking(self, trick_number: int) -> int:
        return self.seat_laying((trick_number + 1) * TRICK_SIZE - 1)

    def table_and_tricks_after(self, card: Card) -> tuple[tuple[Card, ...], tuple[Trick, ...]]:
        """Lay a card for the seat in turn. A fifth card makes a trick, which that seat takes."""
        table = (*self.table, card)
        if len(table) < TRICK_SIZE:
            return table, self.tricks
        return (), (*self.tricks, Trick(table, self.turn, score(table, self.rules)))

    def laid_by(self, seat: int) -> tuple[Card, ...]:
        return self.laid[self._first_card_of(seat) :: self.players]

    def cards_left(self, seat: int) -> int:
        laid = range(self._first_card_of(seat), self.cards_laid, self.players)
        return len(DECK) // self.players - len(laid)

    def _first_card_of(self, seat: int) -> int:
        return (seat - self.dealer - 1) % self.players

    @property
    def cards_laid(self) -> int:
        return len(self.tricks) * TRICK_SIZE + len(self.table)

    @property
    def laid(self) -> tuple[Card, ...]:
        """Every card laid so far, in order."""
        return (*[card for trick in self.tricks for card in trick.cards], *self.table)

    @property
    def turn(self) -> int:
        return self.seat_laying(self.cards_laid)

    @property
    def taker(self) -> int:
        """Who will take the trick being laid."""
        return self.seat_taking(len(self.tricks))

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == TRICKS_PER_DEAL

    @property
    def scores(self) -> tuple[int, ...]:
        totals = [0] * self.players
        for trick in self.tricks:
            totals[trick.taker] += trick.score.points
        return tuple(totals)


@dataclass(frozen=True)
class View(Board):
    """The board and the cards that one seat can see. It has no way back to the deal."""

    seat: int
    hand: tuple[Card, ...]
    """Sorted. Empty in Classic, where nobody sees a card before it is turned."""
    hands: tuple[tuple[Card, ...], ...] = ()
    """In Team, every seat's open cards, sorted."""

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that this seat can't see, sorted."""
        seen = set(self.laid).union(self.hand, *self.hands)
        return tuple([card for card in DECK if card not in seen])


def winners(scores: Sequence[float]) -> tuple[int, ...]:
    """The seats with the top score: equal scores share the win, but a draw is nobody's."""
    return tuple(seat for seat, points in enumerate(scores) if points == max(scores) > min(scores))


def has_a_winner(seats: Collection[int], scores: Sequence[float]) -> bool:
    """Whether one of these seats has won, alone or not."""
    return any(seat in seats for seat in winners(scores))
