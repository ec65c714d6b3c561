"""What the cards allow, worked out the slow way, with the engine alone."""

from functools import cache
from itertools import combinations

from engine import score
from tests.bots.test_hard import plain_search


def same_rank(cards, card):
    return tuple(other for other in cards if other.rank == card.rank)


def most(view, card):
    """The most that the taker's own cards can make of this trick. A spoiler fears every unseen."""
    numbers = range(view.cards_laid + 1, 5 * len(view.tricks) + 5)
    turns = sum(view.seat_laying(number) == view.taker for number in numbers)
    pool = set(view.hand if view.taker == view.seat else view.unseen) - {card}
    endings = combinations(pool, turns)
    return max(score((*view.table, card, *ending), view.rules).points for ending in endings)


def exact_margins(view):
    _, after = plain_search(cache(lambda table: score(table, view.rules).points))
    return {card: after(card, view.hand, view.unseen, view.table) for card in view.hand}
