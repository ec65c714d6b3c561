"""Several tabs, storage that fails, and links that are opened twice."""

import pytest

from engine import Record
from tests.app.player import FakeDevice, read_text
from tests.games import played

ONE, TWO = (f"#way=choice&seats=human-human&deals=1&seed={seed}" for seed in ("one", "two"))


def test_a_new_tab_resumes_the_game_last_played(visit):
    first = visit(ONE)
    second = first.new_tab(TWO)
    for player in (first, second, first):
        player.step()
        for idle in (first, second):
            idle.reloaded()
        assert first.new_tab().record == player.record
    second.do("back")
    first.new_tab("#seats=nobody")
    assert first.new_tab().record == first.record
    first.do("back")
    assert first.new_tab().page.state == "setup"


def test_a_switch_in_another_tab_is_no_news(visit):
    first = visit(ONE)
    first.new_tab().do("open_hands")
    first.step()
    assert (first.page.notice, len(first.record.moves), first.page.state) == ("", 1, "handover")


def test_a_game_deleted_in_another_tab_stays_deleted_and_is_called_so(visit):
    first = visit(ONE)
    second = first.new_tab()
    for action in ("games", "delete"):
        second.do(action, first.save.key)
    assert second.page.state == "setup"
    first.step()
    assert (first.page.state, first.page.notice[-8:]) == ("setup", "deleted.")
    assert first.games.unfinished() == []


def test_a_game_that_the_browser_cleared_mid_play_is_stored_again(visit):
    player = visit(ONE)
    player.device.store.clear()
    player.step()
    assert (player.page.notice, player.new_tab().record) == ("", player.record)


@pytest.mark.parametrize("cards_before", [0, 3])
def test_with_a_full_store_a_game_survives_reloads_whole_and_is_archived_once(visit, cards_before):
    device = FakeDevice()
    device.store.is_full = not cards_before
    player = visit(ONE + "&help=1&hands=hidden&speed=instant", device)
    while player.page.state != "match-over":
        device.store.is_full = len(player.record.moves) >= cards_before
        player.step()
        player.step()
        save, player = player.save, player.reloaded()
        assert player.save == save
    assert (save.assisted, save.open_hands) == (True, False)
    player.do("leave")
    assert [read_text(text).record for text in device.archive.texts.values()] == [save.record]
    assert player.games.in_store() == []


def test_with_no_archive_no_finished_game_is_replayed_again(visit, monkeypatch):
    player = visit()
    player.device.archive.is_blocked = True
    for number in range(3):
        player.finish(f"seats=human-easy&deals=1&seed=old{number}")
    replayed, replay = set(), Record.replay
    monkeypatch.setattr(Record, "replay", lambda each: replayed.add(each.seed) or replay(each))
    player.do("arrive", ONE)
    player.step()
    player.do("back")
    assert replayed == {"one"}


def test_a_link_opened_again_resumes_its_game_where_it_stands(visit):
    link = played(ONE, 3).to_link()
    player = visit(played(ONE + "&n0=Ann", 3).to_link())
    player.step()
    for again in (link, player.record.to_link()):
        assert player.new_tab(again).save == player.save
    assert len(player.games.unfinished()) == 1
    earlier, other_cards = played(ONE, 2).to_link(), played(ONE, 3, luck=1).to_link()
    for other in (earlier, other_cards, played(ONE + "&n0=Bob", 3).to_link()):
        assert player.new_tab(other).record == Record.from_link(other)


def test_an_unfinished_game_shows_its_time_score_and_kind(visit):
    record = played(ONE + "&n0=Ann&n1=Bob", 30)
    player = visit(record.to_link())
    player.do("games")
    [row] = player.page.panel.rows
    assert tuple(each.points for each in row.players) == record.replay().scores != (0, 0)
    assert not any(each.wins for each in row.players)
    assert " ".join(row.detail.split()) == "2027-03-10 23:30 · Choice · From a link"
    assert row.status == "Bob to play"


def test_a_long_list_of_unfinished_games_comes_in_parts(visit):
    player = visit()
    for number in range(12):
        player.do("arrive", f"{ONE}{number}")
    for action, rows, has_more in (("games", 10, True), ("more", 12, False)):
        player.do(action)
        assert (len(player.page.panel.rows), player.page.panel.has_more) == (rows, has_more)


@pytest.mark.parametrize("is_told", [False, True])
def test_a_tab_that_has_missed_a_games_end_shows_it_or_else_keeps_its_own_way_too(visit, is_told):
    first = visit(ONE + "&speed=instant")
    late = first.new_tab()
    first.play_to("match-over")
    first.do("leave")
    if is_told:
        late.do("redraw")
    late.do("lay", late.playable[-1])
    assert (late.page.state == "match-over") == is_told
    lengths = sorted(len(save.record.moves) for save in first.new_tab().all_games())
    assert lengths == ([50] if is_told else [1, 50])
