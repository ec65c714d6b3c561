"""Hard's method for two players, who know each other's hands: search for the best card.

The search follows real cards to the end of the current trick and asks `rank_margins` about
the rest. With three tricks left, `endgame` takes over, and is exact.
"""

from collections.abc import Hashable
from functools import lru_cache

from bots import endgame
from bots.endgame import UNBEATABLE
from bots.points import ONE_SUIT, RANK_KEY, common_suit, points_by_key, ranks_key
from bots.rank_margins import RANK_MARGINS, TAKER
from engine.cards import ACE, RANKS, Card
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.view import View
from engine.work import Work

Cards = tuple[Card, ...]

_WEIGHTS = (1, TAKER, 1, TAKER, 1)
"""What each card of a trick takes from its rank's split for the next trick."""


class Solver:
    """An alpha-beta search from one view, on that seat's turn.

    A *margin* is the points that the player to move will still take, less the opponent's.
    """

    def __init__(self, view: View, only_estimates: bool = False) -> None:
        """With `only_estimates`, the last three tricks are searched like the earlier ones."""
        self.is_exact = endgame.is_endgame(view) and not only_estimates
        self._view = view
        self._points = points_by_key(view.rules)
        self._bounds: dict[Hashable, tuple[int, int]] = {}
        self._hands = view.hand, view.unseen
        self._splits = _splits_for_next_trick(view)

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

    def margin_after(
        self, card: Card, floor: int = -UNBEATABLE, ceiling: int = UNBEATABLE
    ) -> Work[int]:
        """The margin after this card, if it lies between floor and ceiling; else a bound."""
        if self.is_exact:
            return (yield from endgame.margin_after(self._view, card, floor))
        yield from RANK_MARGINS.load()
        return (yield from self._lay(card, *self._hands, self._view.table, floor, ceiling))

    def _lay(
        self, card: Card, ours: Cards, theirs: Cards, table: Cards, floor: int, ceiling: int
    ) -> Work[int]:
        table = (*table, card)
        if len(table) == TRICK_SIZE:
            one_suit = common_suit(table) is not None
            return self._points[ranks_key(table) + ONE_SUIT * one_suit] - self._estimate(table)
        place = ours.index(card)
        ours = ours[:place] + ours[place + 1 :]
        return -(yield from self._search(theirs, ours, table, -ceiling, -floor))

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

    def _estimate(self, trick: Cards) -> int:
        """The next taker's margin, once the current trick has been made of these cards."""
        if len(self._view.tricks) == TRICKS_PER_DEAL - 1:
            return 0
        splits = self._splits.copy()
        for (rank, _), weight in zip(trick, _WEIGHTS, strict=True):
            splits[rank] -= weight
        return _rank_margin(tuple(sorted(splits[RANKS[0] :])))


_rank_margin = lru_cache(maxsize=2048)(RANK_MARGINS.margin)


def _splits_for_next_trick(view: View) -> list[int]:
    """By rank, the hands as they were before this trick. Its spoiler will take the next."""
    own, others = (1, TAKER) if view.taker == view.seat else (TAKER, 1)
    splits = [0] * (ACE + 1)
    for card in view.hand:
        splits[card.rank] += own
    for card in view.unseen:
        splits[card.rank] += others
    for card, weight in zip(view.table, _WEIGHTS, strict=False):
        splits[card.rank] += weight
    return splits
