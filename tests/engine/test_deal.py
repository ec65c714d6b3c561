from dataclasses import FrozenInstanceError, fields

import pytest
from hypothesis import given

from engine import Card, Deal, Record
from engine.cards import DECK
from engine.view import Board, winners
from tests.games import CHOICE, cards, deals, played, rngs, with_secrets_shuffled


def finished(deal):
    while not deal.is_over:
        deal = deal.play(deal.legal_cards()[0])
    return deal


@pytest.mark.parametrize(("players", "split"), [(2, [5, 5]), (3, [3, 4, 3]), (4, [3, 3, 2, 2])])
def test_classic_lays_the_deck_in_order_and_splits_the_tricks(players, split):
    for dealer in range(players):
        deal = finished(Deal.from_deck(DECK, players, dealer))
        takers = [(trick.taker - dealer - 1) % players for trick in deal.tricks]
        assert deal.laid == DECK[:50]
        assert [takers.count(place) for place in range(players)] == split
        assert sorted(deal.leftovers) == list(DECK[50:])
        assert deal.legal_cards() == ()


def test_with_three_the_last_card_is_set_aside_and_the_dealer_keeps_one():
    deal = Deal.from_deck(DECK, players=3, dealer=1)
    assert [len(pile) for pile in deal.piles] == [17, 17, 17]
    assert (deal.set_aside, deal.leftovers) == ((DECK[51],), ())
    assert finished(deal).piles == ((), (DECK[50],), ())


def test_a_trick_scores_for_whoever_lays_its_fifth_card():
    deal = Deal.from_deck(DECK, players=3, dealer=0)
    for card in DECK[:5]:
        deal = deal.play(card)
    assert (deal.scores, deal.turn, deal.table) == ((0, 0, 30), 0, ())


def test_playing_leaves_the_old_deal_as_it_was():
    deal = Deal.from_deck(DECK)
    deal.play(DECK[0])
    assert deal == Deal.from_deck(DECK)
    with pytest.raises(FrozenInstanceError):
        deal.dealer = 1


@given(deals())
def test_no_card_is_lost(deal):
    held = [card for pile in deal.piles for card in pile]
    assert sorted([*deal.laid, *held, *deal.set_aside]) == list(DECK)


@given(deals(), rngs)
def test_hidden_cards_never_change_a_view(deal, rng):
    for seat in range(deal.players):
        assert with_secrets_shuffled(deal, seat, rng).view(seat) == deal.view(seat)


def test_a_view_holds_only_what_its_seat_may_know():
    view = Deal.from_deck(DECK, rules=CHOICE).view(1)
    names = {field.name for field in fields(view)}
    assert names == {"players", "dealer", "rules", "table", "tricks", "seat", "hand", "hands"}
    assert view.hands == ()
    assert (view.hand, view.unseen) == (DECK[::2], DECK[1::2])
    assert Deal.from_deck(DECK).view(1).hand == ()


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: Deal.from_deck(DECK, players=1), "2, 3 or 4 players"),
        (lambda: Deal.from_deck(DECK, players=5), "2, 3 or 4 players"),
        (lambda: Deal.from_deck(DECK, dealer=2), "dealer"),
        (lambda: Deal.from_deck(DECK[1:]), "52 cards, not 51"),
        (lambda: Deal.from_deck([*DECK[1:], DECK[5]]), "repeats 3D and lacks 2C"),
        (lambda: Deal.from_deck(map(str, DECK)), "not a Card"),
        (lambda: Deal.from_deck(DECK).view(2), "no seat 2"),
        (lambda: Deal.from_deck(DECK).play("2C"), "not a Card"),
        (lambda: Deal.from_deck(DECK).play(Card.parse("2H")), "not the top card"),
        (lambda: Deal.from_deck(DECK, rules=CHOICE).play(DECK[1]), "not in that seat's hand"),
        (lambda: Deal.from_deck(DECK).play(DECK[0]).play(DECK[0]), "already laid"),
        (lambda: finished(Deal.from_deck(DECK)).play(*cards("AH")), "the deal is over"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


def test_the_deal_rotates_and_the_match_adds_up():
    match = played("seats=human-easy-easy&dealer=2&seed=rotate").replay()
    assert match.is_over
    assert [deal.dealer for deal in match.deals] == [2, 0, 1]
    assert match.scores[1] == sum(deal.scores[1] for deal in match.deals)
    with pytest.raises(ValueError, match="finished deal"):
        Record.from_link("seed=a").replay().next_deal()


def test_equal_top_scores_share_the_win():
    assert winners((12, 7, 12)) == (0, 2)


@given(deals())
def test_the_board_alone_tells_what_each_seat_has_laid_and_has_left(deal):
    board = deal.board
    assert type(board) is Board
    for seat, pile in enumerate(deal.piles):
        laid = [card for n, card in enumerate(deal.laid) if deal.seat_laying(n) == seat]
        assert (board.laid_by(seat), board.cards_left(seat)) == (tuple(laid), len(pile))
