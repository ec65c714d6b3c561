import json
import re

import pytest

from tests.app.player import FakeDevice, released_device
from tests.games import DEVICE, FIXTURES, played

GAME = "#way=choice&seats=human-human-medium&dealer=2&deals=2&seed=abc"
PINNED = (FIXTURES / "save-v1.json").read_text()


def device_holding(text):
    device = FakeDevice()
    device.store.update({"game:0123456789abcdef": text, "current": "0123456789abcdef"})
    return device


def test_the_pinned_save_opens_whole(visit):
    player = visit(device=device_holding(PINNED))
    assert (player.page.state, len(player.record.moves)) == ("handover", 57)
    assert player.screen.seats[0].name == "Анна"


def test_a_reload_at_any_moment_resumes_at_the_same_card_behind_the_handover(visit):
    player = visit(GAME)
    while player.page.state != "match-over":
        player.step()
        for again in (player.reloaded(), player.new_tab()):
            assert again.game.match == player.game.match
            assert again.playable == []


def test_a_link_opened_mid_game_leaves_that_game_in_the_list(visit):
    player = visit(played(GAME, 7).to_link())
    first = player.record
    player.do("arrive", "#seed=other&lang=en")
    assert (player.record.seed, player.page.fragment) == ("other", "#lang=en")
    player.do("leave")
    assert player.reloaded().page.state == "setup"
    player.do("games")
    player.do("open_game", player.page.panel.rows[1].key)
    assert player.record == first


def as_data(text):
    return json.loads(text) if text.endswith("}") else text


SPOILERS = [
    (lambda text: text[:200], "damaged"),
    (lambda _text: "[]", "damaged"),
    (lambda text: text.replace("seed=pinned4", "seed=pinned5"), "damaged"),
    (lambda text: text.replace('"assisted": true', '"assisted": 1'), "damaged"),
    (lambda text: text.replace("+03:00", ""), "damaged"),
    (lambda text: re.sub(r'"version": \d', '"version": 3', text), "newer"),
    (lambda text: text.replace("#v=1", "#v=2"), "newer"),
]


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(("spoil", "word"), SPOILERS, ids=range(7))
def test_an_unreadable_save_is_reported_once_and_kept(visit, spoil, word, is_old):
    device, key = device_holding(PINNED), "game:0123456789abcdef"
    if not is_old:
        key = "doc:games:" + visit(device=device).save.key
    text = device.store[key] = spoil(device.store[key])
    player = visit(device=device)
    assert (player.page.state, "kept aside" in player.page.notice) == ("setup", True)
    assert is_old or word in player.page.notice
    player = player.new_tab("#seats=easy-easy&speed=instant&deals=1")
    player.do("leave")
    assert player.page.notice == ""
    assert [*map(as_data, json.loads(player.export())["games"][1:])] == [as_data(text)]


def test_full_storage_gives_one_notice_and_the_address_carries_the_game(visit):
    device = FakeDevice()
    device.store.is_full = True
    player = visit("#seats=human-human", device)
    assert "full or blocked" in player.page.notice
    player.do("dismiss")
    player.step()
    assert player.page.notice == ""
    assert player.reloaded().record == player.record


def test_a_stale_tab_catches_up_instead_of_overwriting(visit):
    first = visit("#way=choice&seats=human-human")
    second = first.new_tab()
    first.step()
    first.step()
    second.do("lay", second.playable[-1])
    assert "another tab" in second.page.notice
    assert second.record == first.record == first.reloaded().record


def test_two_tabs_keep_their_own_games(visit):
    first = visit("#seats=human-human&seed=one")
    second = first.new_tab("#seats=human-human&seed=two")
    assert (first.reloaded().record.seed, second.reloaded().record.seed) == ("one", "two")


@pytest.mark.parametrize("is_blocked", [False, True])
def test_a_finished_game_moves_to_the_archive_if_there_is_one(visit, is_blocked):
    player = visit("#seats=easy-easy&deals=1&speed=instant")
    player.device.archive.is_blocked = is_blocked
    player.reloaded().do("leave")
    stored = [key for key in player.device.store if key.startswith("doc:games:")]
    assert (len(stored), len(player.device.archive)) == ((1, 0) if is_blocked else (0, 1))


def test_a_new_release_waits_for_the_first_screen(visit):
    player = visit("#seats=human-human")
    player.device.releases.update = "waiting"
    player.step()
    assert player.device.releases.applied == 0
    player.do("leave")
    assert player.device.releases.applied == 1


def test_every_game_and_setting_of_a_released_device_opens(visit):
    player = visit(device=released_device())
    assert (player.page.state, player.page.notice) == (DEVICE["shown"]["state"], "")
    assert (player.page.speed, player.page.four_colours) == ("instant", True)
    assert player.controller.settings["sort"] == "suit"
    player.do("arrive", "#seats=nobody")
    player.do("games")
    player.do("open_game", player.page.panel.rows[1].key)
    assert (player.screen.progress.detail, len(player.playable)) == ("Deal 2/2", 26)
