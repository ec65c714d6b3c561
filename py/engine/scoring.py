"""What the cards of a trick are worth."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from engine.cards import ACE, Card
from engine.rules import DEFAULT_RULES, TRICK_SIZE, Rules


class Combination(Enum):
    """The combinations from worst to best, each with its points."""

    NOTHING = 0
    PAIR = 5
    TWO_PAIR = 7
    THREE_OF_A_KIND = 10
    STRAIGHT = 15
    FLUSH = 20
    FULL_HOUSE = 25
    FOUR_OF_A_KIND = 30
    STRAIGHT_FLUSH = 40
    ROYAL_FLUSH = 50


class Score(NamedTuple):
    combination: Combination
    cards: frozenset[Card]
    """The cards that make the combination."""

    @property
    def points(self) -> int:
        return self.combination.value


_BY_GROUP_SIZES: dict[tuple[int, ...], Combination] = {
    (): Combination.NOTHING,
    (2,): Combination.PAIR,
    (2, 2): Combination.TWO_PAIR,
    (3,): Combination.THREE_OF_A_KIND,
    (2, 3): Combination.FULL_HOUSE,
    (4,): Combination.FOUR_OF_A_KIND,
}
_RUN_FROM_THE_ACE = frozenset({ACE, 2, 3, 4, 5})
_RUN_FROM_THE_TEN = frozenset(range(10, ACE + 1))
_RUNS = tuple(frozenset(range(low, low + TRICK_SIZE)) for low in range(2, 11))


def runs(rules: Rules) -> tuple[frozenset[int], ...]:
    """Every set of ranks that counts as five in a row."""
    return _RUNS if rules.ace_high_only else (_RUN_FROM_THE_ACE, *_RUNS)


def score(cards: Iterable[Card], rules: Rules = DEFAULT_RULES) -> Score:
    """Find the best combination in up to five cards. Under five, only equal ranks count."""
    laid = tuple(cards)
    trick = frozenset(laid)
    if len(laid) > TRICK_SIZE:
        raise ValueError(f"a trick has at most {TRICK_SIZE} cards, not {len(laid)}")
    if len(trick) < len(laid):
        raise ValueError(f"{max(laid, key=laid.count)} is in the trick twice")

    ranks = [card.rank for card in trick]
    if len(set(ranks)) == TRICK_SIZE and (combination := _run_or_flush(trick, rules)):
        return Score(combination, trick)

    groups = {rank: size for rank in ranks if (size := ranks.count(rank)) > 1}
    combination = _BY_GROUP_SIZES[tuple(sorted(groups.values()))]
    return Score(combination, frozenset([card for card in trick if card.rank in groups]))


def margin_of(scores: Sequence[int], seat: int) -> float:
    """A seat's points less the mean of the others': a measure that suits any number of players."""
    return (len(scores) * scores[seat] - sum(scores)) / (len(scores) - 1)


def _run_or_flush(trick: frozenset[Card], rules: Rules) -> Combination | None:
    ranks = {card.rank for card in trick}
    one_suit = len({card.suit for card in trick}) == 1
    if ranks == _RUN_FROM_THE_TEN and (one_suit or rules.any_suit_royal):
        return Combination.ROYAL_FLUSH
    if ranks in runs(rules):
        return Combination.STRAIGHT_FLUSH if one_suit else Combination.STRAIGHT
    return Combination.FLUSH if one_suit else None
