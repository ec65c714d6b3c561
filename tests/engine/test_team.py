"""Team's rules: five open cards, a draw after each, and one deal."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Deal, Record, Rules
from engine.cards import DECK
from engine.invitation import Invitation
from engine.link import LinkError
from engine.rules import stars_for
from tests.games import TEAM, deals, played, rngs, with_secrets_shuffled


@given(rngs, st.integers(2, 4))
def test_a_hand_is_the_top_five_cards_and_the_next_is_drawn_into_the_laid_ones_place(rng, players):
    deal = Deal.from_deck(rng.sample(DECK, 52), players, 0, TEAM)
    hands, piles = [[*p[:5]] for p in deal.piles], [[*p[5:]] for p in deal.piles]
    while not deal.is_over:
        seat, view = deal.turn, deal.view(deal.turn)
        assert deal.open_hands == tuple(map(tuple, hands))
        assert view.hands == tuple(tuple(sorted(hand)) for hand in hands)
        assert deal.legal_cards() == view.hand == view.hands[seat]
        assert view.unseen == tuple(sorted(set(deal.set_aside).union(*piles)))
        place = rng.randrange(len(hands[seat]))
        deal = deal.play(hands[seat][place])
        hands[seat][place : place + 1], piles[seat] = piles[seat][:1], piles[seat][1:]
    assert len(deal.leftovers) == 2


def test_a_card_that_is_still_in_the_pile_cannot_be_laid():
    deal = Deal.from_deck(DECK, 2, 1, TEAM)
    with pytest.raises(ValueError, match="not in that seat's hand"):
        deal.play(deal.piles[0][5])


@given(deals(st.just(TEAM)), rngs)
def test_a_view_never_holds_a_piles_order(deal, rng):
    other = with_secrets_shuffled(deal, 0, rng)
    assert all(deal.view(seat) == other.view(seat) for seat in range(deal.players))


@pytest.mark.parametrize(
    ("hands", "goals"), [(2, (70, 110, 150)), (3, (80, 150, 200)), (4, (80, 170, 220))]
)
def test_each_star_comes_at_its_total(hands, goals):
    assert [stars_for(goal + n, hands) for goal in goals for n in (-1, 0)] == [0, 1, 1, 2, 2, 3]


def test_one_seat_is_one_person_with_both_hands_and_its_link_comes_back():
    record = played("way=team&seats=human&n0=Ann&seed=abc")
    assert (len(record.replay().scores), record.people, record.deals) == (2, (0,), 1)
    assert "&seats=human&" in record.to_link()
    assert Record.from_link(record.to_link()) == record


@pytest.mark.parametrize(
    ("link", "key"),
    [
        ("way=team&deals=2", "deals"),
        ("way=choice&seats=human", "seats"),
        ("way=team&seats=hard", "seats"),
        ("way=team&seats=human-second", "seats"),
    ],
)
def test_a_setting_that_team_does_not_have_is_named(link, key):
    with pytest.raises(LinkError, match=key):
        Record.from_link(link)


def test_a_team_chooses_its_cards_and_a_table_has_two_seats_at_least():
    with pytest.raises(ValueError, match="choose_cards"):
        Rules(team=True)
    with pytest.raises(LinkError, match="seats"):
        Invitation.new({"way": "team", "seats": "human"})
