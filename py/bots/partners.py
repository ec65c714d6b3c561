"""The three levels of a partner in Team."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from bots.medium import best_of
from bots.plans import Cards, most_points, points_in_reach, shares_of
from bots.points import common_suit
from engine.cards import Card
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.scoring import Combination, score
from engine.view import View
from engine.work import Work

SAMPLES = {2: 40, 3: 24, 4: 16}
"""By the number of hands, how many orders of the unseen cards hard tries."""
_PLAIN_FROM = 3
"""So many cards show what is being built."""


def choose(view: View, level: str, rng: Random) -> Work[Card]:
    """Easy leaves nothing to chance, since the daily deal's deck is picked by its play."""
    reach = points_in_reach(view.table, view.hands, view.seat, view.rules)
    cards = _following(view, reach)
    if level == "easy":
        best = best_of({card: score((*view.table, card), view.rules).points for card in cards})
        return best[sum(card.rank + card.suit for card in view.hand) % len(best)]
    if level == "medium":
        return rng.choice(best_of(reach))
    return (yield from weigh(view, cards, rng))


def weigh(view: View, cards: Cards, rng: Random) -> Work[Card]:
    """The card that does best in this trick and the next, over many guesses at the draws."""
    totals, unseen = Counter(dict.fromkeys(cards, 0)), list(view.unseen)
    for _ in range(SAMPLES[view.players] if len(cards) > 1 else 0):
        rng.shuffle(unseen)
        for card in cards:
            yield
            totals[card] += _play_out(view, card, unseen.copy())
    return best_of(totals)[0]


def _following(view: View, reach: Mapping[Card, int]) -> Cards:
    """If the table is plainly a flush or a straight that can be finished, the cards that go on."""
    ranks = sorted(card.rank for card in view.table)
    if len(ranks) < _PLAIN_FROM or max(reach.values()) < Combination.STRAIGHT.value:
        return view.hand
    is_run = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return best_of(reach) if is_run or common_suit(view.table) is not None else view.hand


def _play_out(view: View, card: Card, draws: list[Card]) -> int:
    """This trick's points if it is finished by plan, and those that are then in sight."""
    hands, table, turn = [list(hand) for hand in view.hands], [*view.table], view.seat
    piles = [view.cards_left(seat) - len(hand) for seat, hand in enumerate(hands)]
    while True:
        table.append(card)
        hands[turn].remove(card)
        if piles[turn]:
            piles[turn] -= 1
            hands[turn].append(draws.pop())
        turn = (turn + 1) % view.players
        if len(table) == TRICK_SIZE:
            break
        card = best_of(points_in_reach(table, hands, turn, view.rules))[0]
    is_last = len(view.tricks) == TRICKS_PER_DEAL - 1
    ahead = 0 if is_last else most_points((), shares_of(hands, turn, TRICK_SIZE), view.rules)
    return score(table, view.rules).points + ahead
