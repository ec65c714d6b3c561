"""The last three tricks of a two-player deal, solved exactly.

Each of the 17 cards that are left is one bit, so a hand is one number. A *margin* is the points
that the player to move will still take, less the opponent's.
"""

from collections import Counter
from functools import lru_cache, reduce

from bots.points import ONE_SUIT, RANK_KEY, points_by_key
from engine.cards import Card, Suit
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL, Rules
from engine.view import View
from engine.work import Work

EXACT_TRICKS = 3
UNBEATABLE = 1000

_FIRST_CARD = (TRICKS_PER_DEAL - EXACT_TRICKS) * TRICK_SIZE
_LEFT_OVER = 2

Cards = frozenset[Card]

# These two are plain tuples, since the search makes and unpacks many thousands.
Move = tuple[int, int, int, int]
"""A card's bit, its rank's key, the bits of the cards of its rank, and its suit's bit."""
Table = tuple[int, int, int, int]
"""How many cards lie there, and the last three parts of their moves, combined."""

_EMPTY: Table = (0, 0, 0, 0b1111)


def is_endgame(view: View) -> bool:
    return view.players == 2 and view.cards_laid >= _FIRST_CARD


def margin_after(view: View, card: Card, floor: int) -> Work[int]:
    """The margin if this card is laid. A result at or below `floor` is only a ceiling."""
    laid = view.laid[_FIRST_CARD:]
    hands = (view.hand, view.unseen) if len(laid) % 2 == 0 else (view.unseen, view.hand)
    takers, spoilers = frozenset(hands[0] + laid[::2]), frozenset(hands[1] + laid[1::2])
    return _endgame(takers, spoilers, view.rules).margin_after(view, card, floor)


class Endgame:
    """An alpha-beta search. What it learns on one turn, it still knows on the next."""

    def __init__(self, takers: Cards, spoilers: Cards, rules: Rules) -> None:
        """The hands as they were before the eighth trick."""
        bits = {card: 1 << place for place, card in enumerate(sorted(takers | spoilers))}
        flush_suits = _flush_suits(takers, spoilers)
        self._moves: dict[Card, Move] = {
            card: (
                bits[card],
                RANK_KEY[card.rank],
                sum(bits[other] for other in bits if other.rank == card.rank),
                1 << card.suit if card.suit in flush_suits else 0,
            )
            for card in bits
        }
        self._points = points_by_key(rules)
        self._choices: dict[int, list[Move]] = {}
        self._bounds: dict[tuple[int, int, int], tuple[int, int]] = {}

    def margin_after(self, view: View, card: Card, floor: int) -> Work[int]:
        """Asking "is it above this?" a few times is quicker than asking "what is it?" once."""
        moves = self._moves
        ours, theirs = (sum(moves[held][0] for held in hand) for hand in (view.hand, view.unseen))
        table = reduce(_with_card, [moves[laid] for laid in view.table], _EMPTY)
        low, high = -UNBEATABLE, UNBEATABLE
        guess = floor if floor > low else 0
        while high > max(low, floor):
            margin = yield from self._lay(moves[card], ours, theirs, table, guess)
            if margin > guess:
                low = guess = margin
            else:
                high, guess = margin, margin - 1
        return high

    def _lay(self, move: Move, ours: int, theirs: int, table: Table, guess: int) -> Work[int]:
        """A floor under the card's margin if that is above the guess; else a ceiling over it."""
        ours, table, points = ours - move[0], _with_card(table, move), 0
        size, key, _matching, suit = table
        if size == TRICK_SIZE:
            points, table = self._points[key + ONE_SUIT if suit else key], _EMPTY
            if (ours | theirs).bit_count() == _LEFT_OVER:
                return points
        return points - (yield from self._search(theirs, ours, table, points - guess - 1))

    def _search(self, ours: int, theirs: int, table: Table, guess: int) -> Work[int]:
        """The same, for the best of our cards."""
        position = ours | theirs, table[1], table[3]
        low, high = self._bounds.get(position, (-UNBEATABLE, UNBEATABLE))
        if low > guess:
            return low
        if high <= guess:
            return high

        if table is _EMPTY:
            yield
        best = -UNBEATABLE
        for move in self._candidates(ours, theirs, table):
            best = max(best, (yield from self._lay(move, ours, theirs, table, guess)))
            if best > guess:
                break
        self._bounds[position] = (best, high) if best > guess else (low, best)
        return best

    def _candidates(self, ours: int, theirs: int, table: Table) -> list[Move]:
        """The likeliest best first, which makes the search cut early."""
        size, _key, matching, _suit = table
        matches, others = self._different(ours & matching), self._different(ours & ~matching)
        if size % 2 == 0:
            return matches + others
        return sorted(others, key=lambda move: (move[2] & (ours | theirs)).bit_count()) + matches

    def _different(self, hand: int) -> list[Move]:
        """Cards of one rank are alike, unless a suit can make a flush. Long ranks come first."""
        if hand not in self._choices:
            different = {move[1:]: move for move in self._moves.values() if move[0] & hand}
            self._choices[hand] = sorted(
                different.values(), key=lambda move: -(move[2] & hand).bit_count()
            )
        return self._choices[hand]


_endgame = lru_cache(maxsize=1)(Endgame)


def _with_card(table: Table, move: Move) -> Table:
    return table[0] + 1, table[1] + move[1], table[2] | move[2], table[3] & move[3]


def _flush_suits(takers: Cards, spoilers: Cards) -> set[Suit]:
    """A flush takes three cards from one hand and two from the other."""
    one, other = (Counter([card.suit for card in hand]) for hand in (takers, spoilers))
    return {s for s in Suit if min(one[s], other[s]) >= 2 and one[s] + other[s] >= TRICK_SIZE}
