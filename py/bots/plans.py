"""What a trick of Team can still become with the cards that lie open."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations, product

from bots.points import ONE_SUIT, RANK_KEY, points_by_key, ranks_key
from engine.cards import Card, Suit
from engine.rules import TRICK_SIZE, Rules
from engine.scoring import Score, score
from engine.view import Board

Cards = Sequence[Card]
Shares = list[tuple[Cards, int]]
"""Each hand that has yet to add to a trick, and how many cards it will add."""


def shares_of(hands: Sequence[Cards], turn: int, cards_due: int) -> Shares:
    seats = Counter([(turn + n) % len(hands) for n in range(cards_due)])
    return [(hands[seat], count) for seat, count in seats.items()]


def shares_after(card: Card, table: Cards, hands: Sequence[Cards], turn: int) -> Shares:
    """What is left to lay once the seat in turn has added this card to the table."""
    rest = [*hands]
    rest[turn] = [each for each in hands[turn] if each != card]
    return shares_of(rest, turn + 1, TRICK_SIZE - len(table) - 1)


def most_points(table: Cards, shares: Shares, rules: Rules) -> int:
    """The points of the best ending. Suits matter only to a flush, so that is sought apart."""
    points = points_by_key(rules).__getitem__
    keys = _keys(ranks_key(table), shares)
    for suit in Suit:
        if all(card.suit == suit for card in table):
            suited: Shares = [([c for c in hand if c.suit == suit], n) for hand, n in shares]
            keys |= _keys(ranks_key(table) + ONE_SUIT, suited)
    return max(map(points, keys))


def points_in_reach(
    table: Cards, hands: Sequence[Cards], turn: int, rules: Rules
) -> dict[Card, int]:
    """For each card of the seat in turn, the most that the trick can score with it."""
    return {
        card: most_points((*table, card), shares_after(card, table, hands, turn), rules)
        for card in hands[turn]
    }


def plan_with(card: Card, board: Board, hands: Sequence[Cards]) -> Score:
    """The best combination that the open cards can make if this one is laid now."""
    table, shares = (*board.table, card), shares_after(card, board.table, hands, board.turn)
    best = most_points(table, shares, board.rules)
    endings = product(*(combinations(sorted(hand), count) for hand, count in shares))
    scores = (score(chain(table, *ending), board.rules) for ending in endings)
    return next(each for each in scores if each.points == best)


def _keys(start: int, shares: Shares) -> set[int]:
    """The keys in `bots.points` of all the ways in which the trick can end."""
    keys = {start}
    for hand, count in shares:
        added = set(map(sum, combinations([RANK_KEY[card.rank] for card in hand], count)))
        keys = {key + more for key in keys for more in added}
    return keys
