import json

import pytest
from app.storage.library import Summary
from app.storage.tally import archive_text, tally

from engine import Record
from tests.app.player import FakeDevice, read_text, released_device
from tests.games import DEVICE, FIXTURES, LATER_DEVICE, played

GAME = "#way=choice&seats=human-human-medium&dealer=2&deals=2&seed=abc"
PINNED = (FIXTURES / "save-v1.json").read_text()


def device_holding(text):
    device = FakeDevice()
    device.store.update({"game:0123456789abcdef": text, "current": "0123456789abcdef"})
    return device


def test_the_pinned_save_opens_whole_and_is_written_the_same(visit):
    assert read_text(PINNED).to_data() == json.loads(PINNED)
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


def test_a_link_opened_mid_game_leaves_that_game_under_unfinished(visit):
    player = visit(played(GAME, 7).to_link())
    first = player.record
    player.do("arrive", "#seed=other&lang=en")
    assert (player.record.seed, player.page.fragment) == ("other", "#lang=en")
    player.do("leave")
    player.do("yes")
    assert player.reloaded().page.state == "setup"
    player.do("unfinished")
    player.do("open_game", player.page.panel.rows[1].key)
    assert player.record == first


def test_deleting_an_unfinished_game_asks_first(visit):
    player = visit(GAME).new_tab("#seats=nobody")
    player.do("unfinished")
    for answer, left in (("no", 1), ("yes", 0)):
        player.do("delete", player.page.panel.rows[0].key)
        player.do(answer)
        assert len(player.page.panel.rows) == left


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (PINNED[:200], "damaged"),
        ("[]", "damaged"),
        (PINNED.replace("seed=pinned4", "seed=pinned5"), "damaged"),
        (PINNED.replace('"assisted": true', '"assisted": 1'), "damaged"),
        (PINNED.replace("+03:00", ""), "damaged"),
        (PINNED.replace('"version": 1', '"version": 2'), "newer"),
        (PINNED.replace("#v=1", "#v=2"), "newer"),
    ],
    ids=range(7),
)
def test_an_unreadable_save_is_reported_once_and_never_touched(visit, text, word):
    player = visit(device=device_holding(text))
    assert (player.page.state, word in player.page.notice) == ("setup", True)
    player = player.new_tab("#seats=easy-easy&speed=instant&deals=1")
    assert player.page.notice == ""
    player.do("leave")
    assert player.device.store["game:0123456789abcdef"] == text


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
    stored = [key for key in player.device.store if key.startswith("game:")]
    assert (len(stored), len(player.device.archive)) == ((1, 0) if is_blocked else (0, 1))


def test_a_new_release_waits_for_an_untouched_set_up_screen(visit):
    player = visit("#seats=human-human")
    player.device.releases.update = "waiting"
    player.step()
    assert player.device.releases.applied == 0
    player.do("leave")
    player.do("yes")
    assert player.device.releases.applied == 1


def test_every_game_and_setting_of_a_released_device_opens_and_stays_as_it_was(visit):
    player = visit(device=released_device())
    assert (player.page.state, player.page.notice) == (DEVICE["shown"]["state"], "")
    assert (player.page.speed, player.page.four_colours) == ("instant", True)
    assert player.controller.settings["sort"] == "suit"
    player.do("arrive", "#seats=nobody")
    player.do("unfinished")
    player.do("open_game", player.page.panel.rows[1].key)
    assert (player.screen.deal_progress, len(player.playable)) == ("Deal 2/2", 26)
    released = released_device()
    released.store |= {"current": player.save.key, "setting:guided": "yes"}
    assert player.device.store.pop("archive-index")
    assert (player.device.store, player.device.archive) == (released.store, released.archive)


@pytest.mark.parametrize("text", DEVICE["indexedDB"]["games"].values(), ids=range(5))
def test_a_tally_that_lacks_something_or_is_spoilt_is_worked_out_again(text):
    data, save = json.loads(text), read_text(text).checked()
    assert save.to_data() | {"tally": data["tally"]} == data
    today = json.loads(archive_text(save))
    for change in ({"version": 3, "points": 1}, {"tricks": [{"points": 6}]}, {"scores": []}):
        spoilt = json.dumps(today | {"tally": today["tally"] | change})
        assert Summary("", text, save).tally == Summary("", spoilt, save).tally == tally(save)


@pytest.mark.parametrize("text", LATER_DEVICE["indexedDB"]["games"].values())
def test_a_released_tally_is_read_without_a_replay_and_written_the_same(text, monkeypatch):
    save = read_text(text)
    assert json.loads(archive_text(save)) == json.loads(text)
    expected = tally(save)
    monkeypatch.delattr(Record, "replay")
    assert Summary("", text, save).tally == expected
