"""Two games side by side."""

from dataclasses import replace

import pytest

from app.features.challenge.scenes import comparison_scene
from app.game.links import GameLink
from tests.games import played

TWO_DEALS = "way=choice&seats=easy-human-easy&deals=2&n1=Ann&seed=abc"


def challenge(own_luck, rival_luck):
    rival = played(TWO_DEALS, luck=rival_luck)
    return replace(played(TWO_DEALS, luck=own_luck), rival=rival.moves)


def compared(record):
    return comparison_scene(GameLink(record), you=None)


def lead(record):
    scores = record.replay().scores
    return 2 * scores[1] - scores[0] - scores[2]


def test_each_row_holds_the_same_trick_of_both_games():
    record = challenge(1, 2)
    pairs = compared(record).pairs
    assert [pair.heading for pair in pairs] == ["Deal 1 of 2", *[""] * 9, "Deal 2 of 2", *[""] * 9]
    for side, (moves, name) in enumerate([(record.moves, "Challenged"), (record.rival, "Ann")]):
        rows = [pair.tricks[side] for pair in pairs]
        assert [card.code for row in rows for card in row.cards] == list(map(str, moves))
        assert [row.number for row in rows] == [*range(1, 11)] * 2
        assert {row.name for row in rows if row.taker == 1} == {name}
        points = sum(row.points for row in rows if row.taker == 1)
        assert points == record.with_moves(moves).replay().scores[1]


def test_the_margin_decides_whichever_side_has_it():
    games = {luck: lead(played(TWO_DEALS, luck=luck)) for luck in range(4)}
    best, worst = max(games, key=games.get), min(games, key=games.get)
    assert compared(challenge(best, worst)).verdict == "The challenger is beaten"
    assert compared(challenge(worst, best)).verdict == "Ann wins the challenge"
    assert compared(challenge(best, best)).verdict == "The challenge is a draw"


@pytest.mark.parametrize("is_challenge", [True, False])
def test_only_the_replay_of_a_challenge_has_a_button_to_compare(visit, is_challenge):
    record = challenge(1, 2) if is_challenge else played(TWO_DEALS)
    player = visit(record.to_link())
    assert ("challenge.compare" in player.buttons) == is_challenge
    player.do("challenge.compare", is_late=not is_challenge)
    assert player.page.panel == (compared(record) if is_challenge else None)
