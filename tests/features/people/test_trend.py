import json

import pytest

from app.analysis.reviews import review_of
from app.analysis.verdicts import accuracy, decisions, judge
from engine.work import finish
from tests.games import played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"


def trend(player):
    return player.page_of().trend


def accuracy_of(record):
    return accuracy(finish(judge(each)) for each in decisions(record, 0) if each.deal.turn == 0)


def test_the_trend_has_a_bar_for_each_deal_in_order_and_compares_the_halves(visit):
    player = visit()
    first, second = (accuracy_of(player.finish(DUEL + n)) for n in "12")
    assert [bar.percent for bar in trend(player).bars] == [first, second] != [second, first]
    assert trend(player).summary == f"{second}% in your last deal, and {first}% before that"


def test_only_whole_two_player_deals_of_choice_with_no_help_count(visit):
    player = visit()
    for link in (
        DUEL + "&help=1",
        DUEL.replace("choice", "classic"),
        DUEL.replace("easy", "easy-easy"),
        played(DUEL, 40).to_link(),
    ):
        player.finish(link)
    assert trend(player) is None


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:-2], lambda text: text.replace(": 2,", ": 1,", 1)]
)
def test_a_figure_is_worked_out_once_and_again_if_its_cache_is_spoilt_or_old(visit, spoil):
    player = visit()
    player.finish(DUEL)
    before, stored = trend(player), player.device.store["figures"]
    review_of.cache_clear()
    assert (trend(player), review_of.cache_info().misses) == (before, 0)
    player.device.store["figures"] = spoil(stored)
    assert (trend(player), review_of.cache_info().misses) == (before, 1)
    assert json.loads(player.device.store["figures"]) == json.loads(stored)
