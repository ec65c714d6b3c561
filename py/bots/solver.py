"""Hard's method for two players, who know each other's hands: search for the best card.

The search follows real cards to the end of the current trick and asks `rank_margins` about
the rest. With three tricks left, `endgame` takes over, and is exact.
"""

from collections.abc import Hashable

from bots import endgame
from bots.endgame import UNBEATABLE
from bots.points import ONE_SUIT, RANK_KEY, common_suit, points_by_key, ranks_key
from bots.rank_margins import RANK_MARGINS, TAKER
from engine.cards import ACE, RANKS, Card
from engine.rules import TRICK_SIZE
from engine.view import View
from engine.work import Work

Cards = tuple[Card, ...]


class Solver:
    """An alpha-beta search from one view, on that seat's turn.

    A *margin* is the points that the player to move will still take, less the opponent's.
    """

    def __init__(self, view: View) -> None:
        self.is_exact = endgame.is_endgame(view)
        self._view = view
        self._points = points_by_key(view.rules)
        self._bounds: dict[Hashable, tuple[int, int]] = {}
        self._estimates: dict[tuple[int, ...], int] = {}

    def best_cards(self) -> Work[tuple[int, list[Card]]]:
        """The best margin, and every card that reaches it."""
        best = -UNBEATABLE
        cards: list[Card] = []
        for card in self._view.hand:
            margin = yield from self.margin_after(card, floor=best - 1)
            if margin > best:
                best, cards = margin, []
            if margin == best:
                cards.append(card)
        return best, cards

    def margin_after(self, card: Card, floor: int = -UNBEATABLE) -> Work[int]:
        """The margin if this card is laid. A result at or below `floor` is only a ceiling."""
        view = self._view
        if self.is_exact:
            return (yield from endgame.margin_after(view, card, floor))
        yield from RANK_MARGINS.load()
        return (yield from self._lay(card, view.hand, view.unseen, view.table, floor, UNBEATABLE))

    def _lay(
        self, card: Card, ours: Cards, theirs: Cards, table: Cards, floor: int, ceiling: int
    ) -> Work[int]:
        place = ours.index(card)
        ours, table = ours[:place] + ours[place + 1 :], (*table, card)
        if len(table) < TRICK_SIZE:
            return -(yield from self._search(theirs, ours, table, -ceiling, -floor))
        one_suit = common_suit(table) is not None
        return self._points[ranks_key(table) + ONE_SUIT * one_suit] - self._estimate(theirs, ours)

    def _search(
        self, ours: Cards, theirs: Cards, table: Cards, floor: int, ceiling: int
    ) -> Work[int]:
        """The best margin, if it lies between floor and ceiling; else a bound beyond them."""
        position = self._position(ours, theirs, table)
        low, high = self._bounds.get(position, (-UNBEATABLE, UNBEATABLE))
        if low >= ceiling or low == high:
            return low
        if high <= floor:
            return high

        yield
        best = -UNBEATABLE
        for card in self._candidates(ours, table):
            margin = yield from self._lay(card, ours, theirs, table, max(floor, best), ceiling)
            best = max(best, margin)
            if best >= ceiling:
                break
        self._bounds[position] = (best if best > floor else low, best if best < ceiling else high)
        return best

    def _position(self, ours: Cards, theirs: Cards, table: Cards) -> Hashable:
        """A key that is the same for positions with the same margin."""
        suit = common_suit(table)
        if suit is not None:
            return ours, theirs, ranks_key(table), suit
        return ranks_key(table[::2]), ranks_key(table[1::2])

    def _candidates(self, ours: Cards, table: Cards) -> list[Card]:
        """The cards worth trying, the likeliest best first, which makes the search cut early."""
        suit = common_suit(table)
        different = {(card.rank, card.suit == suit): card for card in ours}
        key, points = ranks_key(table), self._points
        return sorted(
            different.values(),
            key=lambda card: (points[key + RANK_KEY[card.rank]], card.suit == suit),
            reverse=len(table) % 2 == 0,
        )

    def _estimate(self, takers: Cards, spoilers: Cards) -> int:
        splits = [0] * (ACE + 1)
        for rank, _ in takers:
            splits[rank] += TAKER
        for rank, _ in spoilers:
            splits[rank] += 1
        position = tuple(sorted(splits[RANKS[0] :]))
        if position not in self._estimates:
            self._estimates[position] = RANK_MARGINS.margin(position)
        return self._estimates[position]
