"""The hand's stacks, and the tracker of the cards that are not in it."""

from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.felt.hand import row_widths, stacks
from engine.cards import DECK, RANKS
from tests.games import played

DUEL = "way=choice&seats=human-medium&dealer=1&seed=abc"
hands = st.lists(st.sampled_from(DECK), min_size=13, max_size=26, unique=True)


def tracked(tracker, where):
    places = [place for rank in tracker.ranks for place in rank[-4:]]
    return {card for card, place in zip(DECK, places, strict=True) if place == where}


@given(hands)
def test_a_rank_is_one_stack_and_a_suit_is_at_most_two(hand):
    by_rank, by_suit = stacks(hand, "rank"), stacks(hand, "suit")
    assert by_rank == [s for rank in RANKS if (s := sorted(c for c in hand if c.rank == rank))]
    assert [card for stack in by_suit for card in stack] == sorted(hand, key=lambda c: c[::-1])
    assert all(len({card.suit for card in stack}) == 1 and len(stack) <= 8 for stack in by_suit)


@given(st.lists(st.integers(1, 4), min_size=5, max_size=13))
def test_each_row_width_is_the_least_that_any_way_of_breaking_the_rows_allows(sizes):
    widths = [10 * size + 6 for size in sizes]
    for rows, found in enumerate(row_widths(tuple(sizes), card_width=14), start=1):
        breaks = combinations(range(1, len(sizes)), rows - 1)
        least = min(max(sum(widths[a:b]) for a, b in pairwise([0, *at, None])) for at in breaks)
        assert found == least / 10


def test_an_open_hand_bears_its_owners_name_and_no_other_seat_lies_by_it(visit):
    player = visit("way=choice&seats=human-human&dealer=1&n0=Ann&n1=Bob")
    for seat, name in ((0, "Ann"), (1, "Bob")):
        hand = player.screen.hand
        assert (hand.owner, hand.avatar) == (name, player.screen.seats[seat].avatar)
        assert not any(each.is_near for each in player.screen.seats)
        card = player.playable[0]
        player.do("lay", card)
        assert (player.laid[-1].anchor, player.playable) == (f"slot-{card}", [])
        player.wait()


def test_with_two_players_what_is_still_out_is_the_opponents_hand(visit):
    player = visit(played(DUEL, 12).to_link())
    player.do("tracker")
    deal, tracker = player.record.replay().deal, player.page.panel
    assert (tracker.out, tracker.held) == ("Fox’s cards", "Your cards")
    assert [tracked(tracker, where) for where in ("held", "out", "gone")] == [
        *map(set, deal.piles),
        set(deal.laid),
    ]
    assert sum(rank.left for rank in tracker.ranks) == 20


@pytest.mark.parametrize("link", ["seats=human-easy", "way=choice&seats=human-human-human"])
def test_with_no_hand_on_show_the_tracker_knows_only_what_was_laid(visit, link):
    player = visit(played(link + "&dealer=1", 12).to_link())
    player.do("tracker")
    assert tracked(player.page.panel, "out") == set(DECK) - set(player.record.moves)


def test_a_big_screen_keeps_the_tracker_open_and_it_follows_a_replay(visit):
    record = played(DUEL)
    player = visit(record.to_link())
    assert player.screen.sideboard is None
    player.device.is_big = True
    player.do("seek", "63")
    assert tracked(player.screen.sideboard.tracker, "gone") == set(record.moves[50:63])
