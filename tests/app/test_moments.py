"""What the table shows around the fifth card. Each claim is checked against the cards."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.felt import moments
from app.felt.remarks import chances
from app.game.view import MatchView
from app.text import cards as words
from engine import Rules, score
from engine.cards import DECK
from engine.scoring import Combination
from engine.view import Board, Trick
from tests.games import cards, played, random_deal

TWO_PEOPLE = "seats=human-human&dealer=1&n0=Ann&n1=Bob"
POINTS = {words.combination_phrase(kind): kind.value for kind in Combination}


def view(board, earlier=(), length=1):
    return MatchView(
        ("human",) * board.players, tuple("ABCD"[: board.players]), length, earlier, board
    )


def after(*tricks):
    """Two players, who take these tricks in turn."""
    taken = tuple(Trick(tuple(cards(t)), n % 2, score(cards(t))) for n, t in enumerate(tricks))
    return view(Board(2, 1, Rules(), (), taken))


def before_fifth_card(visit, has):
    """A player with four cards down, whose fifth makes a trick that `has` accepts."""
    for seed in range(500):
        record = played(f"{TWO_PEOPLE}&seed={seed}", 5)
        if has(view(record.replay().deal.board)):
            return visit(record.with_moves(record.moves[:4]).to_link())
    raise AssertionError("no such trick")


def test_the_combination_and_its_points_show_only_once_the_fifth_card_has_landed(visit):
    player = before_fifth_card(visit, lambda view: view.scores == (10, 0))

    def shown():
        trick, seat = player.screen.middle.tricks[0], player.screen.seats[0]
        return trick.headline, trick.anchor, seat.score, seat.score_before, seat.gain

    headline = ("Three of a kind", "+3\n+6\n+10", 3)
    player.step()
    assert (shown(), player.laid[-1].look) == ((None, None, 0, None, None), "plain")
    player.wait()
    assert shown() == (headline, None, 10, "0", "counted")
    assert [card.rising for card in player.laid if card.look == "lit"] == [0, 1, 2]
    player.wait()
    assert shown() == (headline, "score-0", 10, "0", "flying")
    assert player.device.waits == [0.4, 1.9]


@pytest.mark.parametrize(("is_near_miss", "seconds"), [(False, 0.6), (True, 1.5)])
def test_an_empty_trick_passes_quickly_unless_it_was_a_near_miss(visit, is_near_miss, seconds):
    player = before_fifth_card(
        visit, lambda view: not any(view.scores) and bool(moments.after_trick(view)) == is_near_miss
    )
    player.step()
    player.wait()
    assert (player.screen.middle.tricks[0].headline[0], player.device.waits[-1]) == (
        "No points",
        seconds,
    )
    assert bool(player.remarks.moments) == is_near_miss


def test_the_ten_marks_wear_the_colours_of_the_takers(visit):
    marks = visit(played(TWO_PEOPLE, 17).to_link()).screen.progress.marks
    assert [mark.taker for mark in marks] == [0, 1, 0, *[None] * 7]
    assert [mark.is_current for mark in marks].index(True) == 3


def test_cards_are_dealt_round_from_the_dealers_left_until_one_is_laid(visit):
    player = visit("seats=human-human-human&dealer=1")
    assert [card.anchor for card in player.screen.dealt] == [f"pile-{n}" for n in (2, 0, 1)]
    player.step()
    assert (player.screen.dealt, player.laid[0].anchor) == ((), "pile-2")


def test_the_pictured_cards_are_just_those_that_would_score_with_their_true_chance():
    rng, seen = Random(1), Counter()
    for _ in range(400):
        rules = Rules(False, rng.random() < 0.5, rng.random() < 0.5)
        board = random_deal(rng, rng.randint(2, 4), rules, 5 * rng.randrange(10) + 4).board
        left = [card for card in DECK if card not in board.laid]
        for chance in chances(board):
            points = int(chance.prize.rpartition("+")[2])
            making = [c for c in left if score((*board.table, c), rules).points == points]
            assert chance.percent == f"{len(making) / len(left):.0%}"
            pictured = [
                card
                for card in left
                for picture in chance.cards
                if picture.rank in ("", words.index(card.rank))
                and picture.suit in (None, card.suit.code)
            ]
            assert set(making) <= set(pictured)
            assert all(score((*board.table, card), rules).points >= points for card in pictured)
            assert points > score(board.table).points
            seen[points] += 1
    assert seen.keys() >= {5, 7, 10, 15, 20, 25, 30}


def test_choice_pictures_the_cards_but_gives_no_chance(visit):
    player = visit(played("way=choice&seats=human-human&seed=abc", 19).to_link())
    assert {chance.percent for chance in player.remarks.chances} == {""}


@pytest.mark.parametrize(
    ("tricks", "expected"),
    [
        (["2H 5H 9H KH 3S"], ["So close to a flush!"]),
        (["5D 6S 8H 9C 9D"], ["So close to a straight!"]),
        (["7C 7D 7H 7S 2C", "5D 6S 8H 9C KD"], []),
        (["5D 6S 8H 9C 7D"], []),
        (["2H 2S 9D KH 4C"], []),
        (["2H 2S 9D KH 4C", "3H 3S 9C KD 5C"], ["B draws level!"]),
        (["2H 2S 9D KH 4C", "3H 3S 9C KD KC"], ["B takes the lead!"]),
        (["2H 2S 9D KH KS", "3H 3S 9C KD 5C", "4H 4S 9S QD 6C"], []),
    ],
)
def test_near_misses_and_changes_of_lead(tricks, expected):
    assert moments.after_trick(after(*tricks)) == expected


def test_what_the_last_trick_must_bring_is_true_of_every_way_that_it_can_end():
    rng, seen = Random(2), Counter()
    for _ in range(600):
        players, is_match = rng.randint(2, 4), rng.random() < 0.5
        board = random_deal(
            rng, players, Rules(False, rng.random() < 0.5), rng.randint(45, 49)
        ).board
        earlier = (tuple(rng.choice([0, 5, 7]) for _ in range(players)),) * is_match
        shown = view(board, earlier, length=1 + is_match)
        text, totals = moments.stakes(shown), list(shown.scores)
        assert text.endswith("match" if is_match else "deal")

        own, left = totals.pop(board.taker), [card for card in DECK if card not in board.laid]
        endings = combinations(left, 5 - len(board.table))
        points = {score((*board.table, *ending), board.rules).points for ending in endings}
        outcome = {p: (own + p > max(totals)) - (own + p < max(totals)) for p in points}
        if found := re.fullmatch(r"(.) needs (.+?)( or better to win| to draw) the \w+", text):
            needed, goal = POINTS[found[2]], int("win" in found[3])
            assert (found[1], max(outcome.values())) == (shown.names[board.taker], goal)
            assert all((outcome[p] == goal) == (p >= needed) for p in points)
            assert min(outcome.values()) < goal
            seen[goal] += 1
        else:
            assert len(set(outcome.values())) == 1, text
            seen["settled"] += 1
    assert len(seen) == 3


def test_the_stakes_are_told_of_the_last_trick_alone_and_are_announced(visit):
    for laid in (44, 45):
        player = visit(played(TWO_PEOPLE + "&seed=abc", laid).to_link())
        assert bool(player.remarks.moments) == (laid == 45)
    assert any(player.remarks.moments[0].text in line.text for line in player.page.announcements)
