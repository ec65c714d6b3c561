import csv
from collections import Counter
from itertools import combinations
from random import Random

import pytest
import treys

from engine import Card, Rules, score
from engine.cards import ACE, DECK, Suit
from engine.scoring import Combination
from tests.games import cards
from tools.paths import ROOT

OUTSIDE_HANDS = ROOT.parent / "shared/data/poker-hand-training-true.data"


@pytest.mark.sweep
def test_every_trick_against_the_counts_in_the_rules():
    counts = Counter(score(trick).points for trick in combinations(DECK, 5))
    assert counts == {
        **{0: 1_302_540, 5: 1_098_240, 7: 123_552, 10: 54_912, 15: 10_200},
        **{20: 5_108, 25: 3_744, 30: 624, 40: 36, 50: 4},
    }


@pytest.mark.skipif(not OUTSIDE_HANDS.exists(), reason="the UCI Poker Hand data is not beside us")
def test_the_uci_poker_hands():
    suits = [None, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS]
    rows = list(csv.reader(OUTSIDE_HANDS.read_text().splitlines()))[1:]
    assert len(rows) == 25_010
    for row in rows:
        *numbers, kind = map(int, row)
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        hand = [Card(ACE if rank == 1 else rank, suits[suit]) for suit, rank in pairs]
        assert score(hand).combination is list(Combination)[kind], hand


def test_treys_agrees():
    evaluator, rng, seen = treys.Evaluator(), Random(1), set()
    high = [card for card in DECK if card.rank > 8]
    narrow_decks = [DECK, DECK[::4], high, [card for card in high if card.suit < 2]]
    for deck in narrow_decks * 4000:
        hand = rng.sample(deck, 5)
        theirs = [treys.Card.new(str(c)[:-1].replace("10", "T") + str(c)[-1].lower()) for c in hand]
        kind = evaluator.get_rank_class(evaluator.evaluate(theirs, []))
        assert score(hand).combination is list(Combination)[9 - kind], hand
        seen.add(kind)
    assert len(seen) == len(Combination)


@pytest.mark.parametrize(
    ("trick", "poker", "ace_high", "any_royal", "as_written"),
    [
        ("AC 2D 3H 4S 5C", 15, 0, 15, 0),
        ("AC 2C 3C 4C 5C", 40, 20, 40, 20),
        ("10C JD QH KS AC", 15, 15, 50, 50),
        ("10C JC QC KC AC", 50, 50, 50, 50),
        ("QC KD AH 2S 3C", 0, 0, 0, 0),
        ("9C 10D JH QS KC", 15, 15, 15, 15),
    ],
)
def test_house_rules(trick, poker, ace_high, any_royal, as_written):
    readings = [Rules(False, ace, royal) for royal in (False, True) for ace in (False, True)]
    points = [score(cards(trick), rules).points for rules in readings]
    assert points == [poker, ace_high, any_royal, as_written]


@pytest.mark.parametrize(
    ("table", "points"),
    [("", 0), ("2H 3H 4H 5H", 0), ("7H 7S", 5), ("7H 7S 9C 9D", 7), ("7H 7S 7C 7D", 30)],
)
def test_under_five_cards_only_equal_ranks_count(table, points):
    assert score(cards(table)).points == points


def test_the_scoring_cards_are_named():
    assert score(cards("7H 2C 7S KD 2D")).cards == set(cards("7H 7S 2C 2D"))


@pytest.mark.parametrize(
    ("trick", "cause"),
    [("2H 3H 4H 5H 6H 7H", "at most 5"), ("3C 2H 2H", "2H is in the trick twice")],
)
def test_impossible_tricks_are_refused(trick, cause):
    with pytest.raises(ValueError, match=cause):
        score(cards(trick))
