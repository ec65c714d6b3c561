"""Each animal has the habit of which it speaks. Their strength is in the benchmark."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots import LADDER, choose_card, easy, hard, medium
from engine import score
from engine.animals import ANIMALS
from engine.work import finish
from tests.games import choice_rules, deals, random_deal, rngs, with_secrets_shuffled

VIEWS = [d.view(d.turn) for d in (random_deal(Random(n), cards_laid=n) for n in range(15, 49))]
BUILDING = [view for view in VIEWS if view.taker == view.seat]
SPOILING = [view for view in VIEWS if view.taker != view.seat]


def points(view, card):
    return score((*view.table, card), view.rules).points


def cards_by(view, pick):
    wanted = pick(points(view, card) for card in view.hand)
    return {card for card in view.hand if points(view, card) == wanted}


def choices(view, animal):
    return {choose_card(view, animal, seed) for seed in range(150)}


def test_the_ladder_runs_from_the_mouse_to_the_lion():
    assert (LADDER, len(LADDER), LADDER[0], LADDER[-1]) == ((*ANIMALS,), 12, "mouse", "lion")


@given(deals(choice_rules, most_laid=49), st.sampled_from(LADDER), rngs)
def test_an_animal_lays_a_legal_card_at_any_table_whatever_the_hidden_cards(deal, animal, rng):
    card = choose_card(deal.view(deal.turn), animal, seed=5)
    assert card in deal.legal_cards()
    assert (
        choose_card(with_secrets_shuffled(deal, deal.turn, rng).view(deal.turn), animal, 5) == card
    )


def test_the_three_levels_are_the_bunny_the_wolf_and_the_lion():
    for view in VIEWS[::3]:
        plain = easy.choose(view, Random(1)), medium.choose(view, Random(1))
        plain += (finish(hard.choose(view, Random(1))),)
        for levels in (("easy", "medium", "hard"), ("bunny", "wolf", "lion")):
            assert tuple(choose_card(view, level, 1) for level in levels) == plain


def test_the_weaker_animals_spoil_as_they_say():
    broken_threes = 0
    for view in SPOILING:
        safe = cards_by(view, min)
        assert choices(view, "mouse") == cards_by(view, max)
        assert choices(view, "chick") == {*view.hand}
        assert choices(view, "puppy") == choices(view, "badger") == safe
        assert {card.rank for card in choices(view, "raccoon")} == {min(safe).rank}
        if threes := {c for c in safe if sum(c.rank == held.rank for held in view.hand) >= 3}:
            assert choices(view, "fox") <= threes
            broken_threes += 1
    assert broken_threes
    assert all(choices(view, "puppy") == cards_by(view, max) for view in BUILDING)


@pytest.mark.parametrize(
    ("animal", "is_awake"),
    [
        ("eagle", lambda view: len(view.tricks) >= 7),
        ("dragon", lambda view: len(view.tricks) >= 3),
        ("tiger", lambda view: view in SPOILING),
    ],
)
def test_the_stronger_animals_play_as_hard_when_they_say(animal, is_awake):
    early = random_deal(Random(1), cards_laid=14)
    for view in (early.view(early.turn), *VIEWS[::4]):
        assert choose_card(view, animal) == choose_card(
            view, "hard" if is_awake(view) else "medium"
        )
