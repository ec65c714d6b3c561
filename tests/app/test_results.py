"""Who is named and marked when a deal or a game ends, and the running score of rematches."""

import json

import pytest

from app.game.view import wins_after
from engine.view import winners
from tests.app.player import read_text
from tests.games import played

MATCH = "seats=human-human&n0=Ann&n1=Bob&deals=3&speed=instant"


def marked(result):
    return [standing.name for standing in result.standings if standing.wins]


def test_the_headline_and_the_marks_name_the_same_player_when_deal_and_match_differ(visit):
    def leaders(record):
        match = record.replay()
        return winners(match.deal.scores), winners(match.scores)

    games = [played(f"{MATCH}&seed={n}", 100) for n in range(100)]
    player = visit(next(g for g in games if leaders(g) == ((0,), (1,))).to_link())
    result = player.screen
    assert (result.headline, result.subline) == ("Ann wins the deal", "Bob leads the match")
    assert (marked(result), result.is_final) == (["Ann"], False)

    games = [played(f"{MATCH}&seed={n}") for n in range(100)]
    record = next(g for g in games if leaders(g) == ((0,), (1,)))
    player.finish(record.with_moves(record.moves[:-1]).to_link())
    result = player.screen
    assert (result.headline, result.subline) == ("Bob wins the match", "Ann won the last deal")
    assert (marked(result), result.is_final) == (["Bob"], True)
    player.do("statistics.open")
    assert [each.name for each in player.page.panel.recent[0].players if each.wins] == ["Bob"]


def test_rematches_keep_a_running_score_through_reloads_and_a_new_game_starts_afresh(visit):
    player, wins = visit(), [0, 0]
    player.set_speed("instant")
    player.do("arrive", "seats=human-easy&deals=1")
    for game in range(5):
        player.play_to("match-over")
        first, second = player.record.replay().scores
        wins = [wins[0] + (first > second), wins[1] + (second > first)]
        player = player.reloaded()
        assert player.screen.running_score == ("{} : {}".format(*wins) if game else "")
        player.do("continue")
    player.finish("seats=human-easy&deals=1")
    assert player.screen.running_score == ""


def test_a_shared_win_counts_for_each_unless_all_share_it():
    assert wins_after((3, 2), (10, 10)) == (3, 2)
    assert wins_after((), (10, 10, 5)) == (1, 1, 0)


@pytest.mark.parametrize("wins", [[1], [1, "2"], [1, -1], [1, 2, 3]])
def test_a_spoilt_running_score_does_not_cost_the_game(visit, wins):
    save = visit(MATCH).save
    read = read_text(json.dumps(save.to_data() | {"earlier_wins": wins}))
    assert (read.record, read.earlier_wins) == (save.record, ())
