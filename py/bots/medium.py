"""A steady player: builds its own tricks, spoils the others' and counts ranks."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from engine.cards import Card
from engine.rules import TRICK_SIZE
from engine.scoring import score
from engine.view import View


def choose(view: View, rng: Random) -> Card:
    return any_best(merits(view), rng)


def best_of(merits: Mapping[Card, int] | Mapping[Card, tuple[int, ...]]) -> list[Card]:
    best = max(merits.values())
    return [card for card in merits if merits[card] == best]


def any_best(merits: dict[Card, tuple[int, ...]], rng: Random) -> Card:
    return rng.choice(best_of(merits))


def merits(view: View) -> dict[Card, tuple[int, ...]]:
    held = Counter(card.rank for card in view.hand)
    unseen = Counter(card.rank for card in view.unseen)

    def merit(card: Card) -> tuple[int, ...]:
        points = score((*view.table, card), view.rules).points
        twins = held[card.rank] - 1
        if view.taker != view.seat:
            # Give little, with a rank that is hard to match and that breaks no pair in hand.
            return -points, -unseen[card.rank] - twins
        if len(view.table) == TRICK_SIZE - 1:
            return points, -twins
        # A twin in hand can follow later, so it is worth half of a pair's five points.
        return 2 * points + 5 * twins, unseen[card.rank]

    return {card: merit(card) for card in view.hand}
