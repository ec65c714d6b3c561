"""The dealing, the four sizes of a scoring show, and the moment of a spoiling card."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.felt.show import size_of
from app.felt.spoiling import spoiling_text
from app.screens.timing import reading_time, sounds_of_card
from browser.voices import SOUNDS
from engine import Rules, score
from engine.cards import DECK
from engine.scoring import Combination
from engine.view import Board, Trick
from tests.app.test_moments import view
from tests.games import CHOICE, cards, random_deal

BOT_LEADS = "seats=human-easy&dealer=0&seed=abc"
RELEASED_SECONDS = {0: 0.6, 5: 1.5, 7: 1.5, 10: 1.9, 15: 1.9, 20: 2.3, 25: 2.3}
"""How long a trick stayed in the release, by its points. One with more stayed for 2.7."""


def taken(codes, rules=CHOICE):
    return view(Board(2, 1, rules, (), (Trick(tuple(cards(codes)), 0, score(cards(codes))),)))


def test_there_are_four_sizes():
    assert [size_of(kind) for kind in Combination] == [0, 1, 1, 2, 2, 2, 3, 3, 3, 3]


def test_a_bot_waits_for_the_dealing_and_a_tap_ends_it(visit):
    player = visit(BOT_LEADS)
    assert (len(player.screen.dealt), player.device.sounds) == (2, ["shuffle"])
    player.wait()
    player.wait()
    assert (len(player.laid), sum(player.device.waits)) == (1, 1.2)

    player = visit(BOT_LEADS)
    player.do("skip")
    assert (player.screen.dealt, player.device.waits[-1]) == ((), 0.2)


def test_the_cards_are_not_shuffled_again_after_the_menu(visit):
    player = visit(BOT_LEADS)
    player.do("menu")
    player.do("close")
    player.wait()
    assert (len(player.laid), player.device.sounds.count("shuffle")) == (1, 1)


def test_no_trick_stays_longer_than_in_the_release_and_its_sounds_fit_in_that_time():
    rng, sizes = Random(3), set()
    for _ in range(1500):
        board = random_deal(rng, rng.randint(2, 4), CHOICE, 5).board
        points, seconds = board.tricks[-1].score.points, reading_time(view(board))
        assert seconds <= RELEASED_SECONDS.get(points, 2.7)
        sounds = list(sounds_of_card(board))
        assert all(name in SOUNDS and after < 0.4 + seconds for name, after in sounds)
        sizes.add(sounds[-1][0])
    assert sizes == {"nothing", "small", "big", "grand"}


@pytest.mark.parametrize(
    ("trick", "text"),
    [
        ("2H 9H KH 4S KD", "B breaks up a flush!"),
        ("5D 6S 8H KC 5C", "B breaks up a straight!"),
        ("7C 2D 7S KH 9D", "B holds it to a pair!"),
        ("7C 2D QS KH 9D", "B holds it to nothing!"),
        ("7C 2D 7S KH 7D", ""),
        ("7C 2D 7S 2H 9D", ""),
        ("5H 6H 8H KH 2H", ""),
    ],
)
def test_a_spoiling_card_is_named_in_choice_alone(trick, text):
    assert spoiling_text(taken(trick)) == text
    assert spoiling_text(taken(trick, Rules())) == ""


def test_a_run_that_is_said_to_be_broken_could_be_made_before_the_fourth_card_and_not_after():
    rng, seen = Random(4), Counter()
    for _ in range(150):
        board = random_deal(rng, rng.randint(2, 4), CHOICE, 5 * rng.randint(7, 10)).board
        trick, text = board.tricks[-1].cards, spoiling_text(view(board))
        left = [card for card in DECK if card not in board.laid[:-2]]
        for word, is_run in (("flush", is_flush), ("straight", is_straight)):
            if word in text:
                assert any(is_run((*trick[:3], *end)) for end in combinations(left, 2))
                assert not any(is_run((*trick[:4], end)) for end in left if end != trick[3])
                assert text[0] == "ABCD"[board.seat_laying(board.cards_laid - 2)]
                seen[word] += 1
    assert len(seen) == 2


def is_flush(trick):
    return len({card.suit for card in trick}) == 1


def is_straight(trick):
    return score(trick).points in (15, 40, 50)
