"""The hand's places, and the tracker of the cards that are not in it."""

import pytest

from engine.cards import DECK, RANK_CODES, RANKS, Suit
from tests.games import played

DUEL = "way=choice&seats=human-medium&dealer=1&seed=abc"


def tracked(tracker, where):
    places = [place for rank in tracker.ranks for place in rank[-4:]]
    return {card for card, place in zip(DECK, places, strict=True) if place == where}


@pytest.mark.parametrize("seats", ["human-easy", "human-easy-easy", "human-easy-easy-easy"])
def test_every_rank_has_its_place_and_its_count_and_no_card_moves(visit, seats):
    player, spots = visit(f"way=choice&seats={seats}&deals=1&seed=abc&speed=instant"), set()
    player.do("menu")
    player.do("switch", "count_cards")
    player.do("close")
    while player.page.state == "playing":
        view, places = player.game.match.deal.view(0), player.screen.hand.groups
        assert [place.rank for place in places] == list(RANK_CODES.values())
        for rank, place in zip(RANKS, places, strict=True):
            held = [str(card) for card in view.hand if card.rank == rank]
            assert [slot.code for slot in place.slots if slot.code] == held
            assert place.out == sum(card.rank == rank for card in view.unseen)
            assert bool(place.index_if_empty) != bool(held)
        spots.add(tuple(tuple(slot.id for slot in place.slots) for place in places))
        player.do("lay", player.playable[len(view.hand) // 2])
    assert len(spots) == 1


def test_the_counts_are_off_until_they_are_asked_for(visit):
    player = visit(DUEL)
    hand = player.screen.hand
    assert ({place.out for place in hand.groups}, hand.legend) == ({None}, "")
    player.do("menu")
    player.do("switch", "count_cards")
    assert player.reloaded().screen.hand.legend == "opponent holds"


def test_sorted_by_suit_each_suit_has_a_row(visit):
    player = visit(DUEL)
    player.do("sort")
    hand = player.game.view(0).hand
    assert [[slot.code for slot in row.slots] for row in player.screen.hand.groups] == [
        [str(card) for card in hand if card.suit == suit] for suit in Suit
    ]


def test_an_open_hand_bears_its_owners_name_and_no_other_seat_lies_by_it(visit):
    player = visit("way=choice&seats=human-human&dealer=1&n0=Ann&n1=Bob")
    for seat, name in ((0, "Ann"), (1, "Bob")):
        assert (player.screen.heading.owner, player.screen.hand.key) == (name, seat)
        assert {each.edge for each in player.screen.seats} == {"far"}
        player.step()


def test_with_two_players_what_is_still_out_is_the_opponents_hand(visit):
    player = visit(played(DUEL, 12).to_link())
    player.do("tricks")
    deal, tracker = player.record.replay().deal, player.page.panel.tracker
    assert (tracker.out, tracker.held) == ("Wolf’s cards", "Your cards")
    assert [tracked(tracker, where) for where in ("held", "out", "gone")] == [
        *map(set, deal.piles),
        set(deal.laid),
    ]
    assert sum(rank.left for rank in tracker.ranks) == 20


@pytest.mark.parametrize("link", ["seats=human-easy", "way=choice&seats=human-human-human"])
def test_with_no_hand_on_show_the_tracker_knows_only_what_was_laid(visit, link):
    player = visit(played(link + "&dealer=1", 12).to_link())
    player.do("tricks")
    assert tracked(player.page.panel.tracker, "out") == set(DECK) - set(player.record.moves)


def test_the_tracker_follows_a_replay(visit):
    record = played(DUEL)
    player = visit(record.to_link())
    player.do("seek", "63")
    player.do("tricks")
    assert tracked(player.page.panel.tracker, "gone") == set(record.moves[50:63])
