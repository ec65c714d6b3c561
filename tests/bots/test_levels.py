from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots import choose_card
from engine import Rules
from engine.animals import LEVELS
from tests.games import (
    cards,
    choice_rules,
    deals,
    lay,
    random_deal,
    rigged_deal,
    rngs,
    with_secrets_shuffled,
)


@given(deals(choice_rules, most_laid=49), st.sampled_from([*LEVELS]), rngs)
def test_a_bot_lays_a_legal_card_whatever_the_hidden_cards_are(deal, level, rng):
    card = choose_card(deal.view(deal.turn), level, seed=5)
    assert card in deal.legal_cards()
    moved = with_secrets_shuffled(deal, deal.turn, rng)
    assert choose_card(moved.view(deal.turn), level, seed=5) == card


@pytest.mark.parametrize("level", [*LEVELS])
def test_every_level_takes_a_straight_flush_that_it_can_see(level):
    deal = lay(rigged_deal("2H 4H 6H", "3H 5H AH"), "2H 3H 4H 5H")
    assert {str(choose_card(deal.view(0), level, seed)) for seed in range(5)} == {"6H"}


def test_medium_never_pairs_a_rival_trick_but_easy_sometimes_does():
    view = lay(rigged_deal("7H", "7C 7D 7S"), "7H").view(1)
    gifts = set(cards("7C 7D 7S"))
    assert not gifts & {choose_card(view, "medium", seed) for seed in range(100)}
    assert gifts & {choose_card(view, "easy", seed) for seed in range(100)}


def test_medium_opens_its_trick_with_its_longest_rank():
    deal = random_deal(Random(3))
    view = deal.view(deal.turn)
    ranks = [card.rank for card in view.hand]
    assert ranks.count(choose_card(view).rank) == max(map(ranks.count, ranks))


@pytest.mark.parametrize(
    ("view", "level", "cause"),
    [
        (rigged_deal("", "").view(0), "genius", "level"),
        (rigged_deal("", "").view(1), "easy", "turn"),
        (rigged_deal("", "", Rules()).view(0), "easy", "Classic"),
        (random_deal(Random(1), cards_laid=50).view(0), "easy", "over"),
    ],
)
def test_a_bot_says_why_it_cannot_move(view, level, cause):
    with pytest.raises(ValueError, match=cause):
        choose_card(view, level)
