"""Asking the browser to keep the games, and telling the player how safe they are."""

from datetime import timedelta

import pytest

from app.screens.after_game import MANY_GAMES
from tests.games import played


def finish(player, seed):
    player.finish(played(f"seats=human-human&deals=1&seed=s{seed}", 49).to_link())
    return player.page.notice


def safety(player):
    player.do("transfer")
    return player.page.panel.safety


def test_lasting_storage_is_asked_for_after_each_game_until_it_is_granted(visit):
    player, asked = visit("seats=human-human"), []
    for game in range(4):
        asked.append(player.device.requests_to_keep)
        assert ("may clear" in safety(player)) == (game < 3)
        player.device.would_keep = game >= 2
        finish(player, game)
    assert [*asked, player.device.requests_to_keep] == [0, 1, 2, 3, 3]


@pytest.mark.parametrize("is_safari", [False, True])
def test_only_the_first_finished_game_in_safari_warns_of_its_seven_days(visit, is_safari):
    player = visit()
    player.device.clears_unvisited_sites = is_safari
    assert ["seven days" in finish(player, game) for game in range(2)] == [is_safari, False]


def test_a_device_with_much_at_risk_is_reminded_rarely_and_not_after_an_export(visit):
    player = visit()
    notices = [finish(player, game) for game in range(MANY_GAMES)]
    assert [bool(notice) for notice in notices[-2:]] == [False, True]
    player.do(player.page.notice_button.action)
    assert "not exported" in player.page.panel.safety
    assert not finish(player, "a")
    player.device.time += timedelta(days=31)
    assert "Export them" in finish(player, "b")
    player.export()
    assert "Last export: 2027-04-10" in safety(player)
    player.device.time += timedelta(days=31)
    assert not finish(player, "c")
