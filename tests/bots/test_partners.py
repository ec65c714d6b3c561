"""Partners in Team, and the plans that they and the hints make."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots import choose_card
from bots.plans import plan_with, points_in_reach
from engine import Card, Rules, score
from engine.animals import LEVELS
from tests.games import TEAM, deals, lay, rigged_deal, rngs, with_secrets_shuffled

team_deals = deals(st.builds(Rules, st.just(True), st.booleans(), st.booleans(), st.just(True)), 49)


def best_by_trying(deal, card):
    """Play the trick out in every way, with no card drawn."""
    deal = replace(deal, piles=deal.open_hands).play(card)
    if not deal.table:
        return deal.tricks[-1].score.points
    return max(best_by_trying(deal, each) for each in deal.legal_cards())


@settings(max_examples=40)
@given(team_deals)
def test_a_plan_is_the_best_that_the_open_cards_allow_and_medium_follows_one(deal):
    view = deal.view(deal.turn)
    best = {card: best_by_trying(deal, card) for card in view.hand}
    assert points_in_reach(view.table, view.hands, view.seat, view.rules) == best
    for card in view.hand:
        plan = plan_with(card, view, deal.open_hands)
        assert plan == plan_with(card, view, view.hands)
        assert plan.points == best[card] == score(plan.cards, view.rules).points
        assert plan.cards <= set(view.table).union(*view.hands)
    assert best[choose_card(view, "medium")] == max(best.values())


@pytest.mark.parametrize("level", [*LEVELS])
@settings(max_examples=20)
@given(deal=team_deals, rng=rngs)
def test_rearranging_the_piles_changes_no_partners_card(level, deal, rng):
    other = with_secrets_shuffled(deal, deal.turn, rng)
    card = choose_card(deal.view(deal.turn), level, 7)
    assert card == choose_card(other.view(deal.turn), level, 7)
    assert card in deal.legal_cards()


@pytest.mark.parametrize("level", [*LEVELS])
@pytest.mark.parametrize(
    ("own", "partners", "laid", "wanted"),
    [
        ("2H 9H KH 4C 5S", "6H JH 9C 9D 9S", "2H 6H 9H", "JH"),
        ("5C 7D 9S 2H KH", "6H 8S 7C 7H 7S", "5C 6H 7D", "8S"),
    ],
    ids=["flush", "straight"],
)
def test_a_partner_follows_what_is_plainly_being_built(level, own, partners, laid, wanted):
    view = lay(rigged_deal(own, partners, TEAM), laid).view(1)
    assert {choose_card(view, level, seed) for seed in range(4)} == {Card.parse(wanted)}


def test_easy_takes_the_pair_in_sight_where_medium_sees_a_flush():
    view = lay(rigged_deal("2H 9H KH 4C 5S", "6H JH 2C 8D QS", TEAM), "2H").view(1)
    assert str(choose_card(view, "easy")) == "2C"
    assert str(choose_card(view, "medium")) in ("6H", "JH")
