"""The first screen's games and things to do, and what is said of the browser that it is in."""

import json
from datetime import timedelta

import pytest

from tests.app.player import FakeDevice, File
from tests.games import played

GAME = "#seats=human-easy&deals=1&dealer=1&n0=Anna&seed="


def test_the_latest_unfinished_games_show_the_score_and_the_turn_and_open_in_one_tap(visit):
    player = visit()
    assert player.page.shortcuts.games == ()
    for number in range(5):
        player.do("arrive", (record := played(f"{GAME}s{number}", 20 + number % 2)).to_link())
        player.do("back")
    rows = player.page.shortcuts.games
    assert [row.status for row in rows] == ["Your turn", "Bunny to play"]
    assert tuple(each.points for each in rows[0].players) == record.replay().scores
    assert player.page.shortcuts.has_more_games
    player.do("open_game", rows[0].key)
    assert player.record == record


def test_the_daily_deal_says_whether_it_is_done_and_the_streak_and_follows_midnight(visit):
    player = visit("#speed=instant")
    assert player.next_steps == {
        "Daily deal": "Play today’s",
        "Lesson": "Count what you can finish",
        "Ladder": "Next: Mouse",
        "Collection": "Combinations: 0 of 9",
    }
    player.do("daily.open")
    player.do("daily.play")
    daily = player.record.to_link()
    save = player.save
    player.do("back")
    assert player.next_steps["Daily deal"] == "Continue"
    player.store(save.replace(record=played(daily)))
    assert player.next_steps["Daily deal"] == "Done today\nStreak: 1 day"
    for state in ("Play today’s\nStreak: 1 day", "Play today’s"):
        player.device.time += timedelta(days=1)
        player.wait()
        assert player.next_steps["Daily deal"] == state


def test_a_newcomer_becomes_a_regular_with_a_first_game_however_it_came(visit):
    assert not visit().page.has_played
    player = visit(GAME + "abc")
    player.do("back")
    assert (player.page.has_played, "setting:guided" in player.device.store) == (True, False)
    player.finish(GAME + "abc")
    player.do("back")
    assert (player.page.has_played, player.device.store.pop("setting:guided")) == (True, "yes")
    assert player.reloaded().page.has_played


def test_a_messengers_browser_is_told_once_and_offers_the_link(visit):
    device = FakeDevice()
    device.is_in_messenger, device.address = True, f"https://example.org/{GAME}abc"
    assert "cut short" in visit("#v=1&sum=0000&way=choice", device).page.notice
    player = visit(GAME + "abc", device)
    assert "stay inside this app" in player.page.notice
    player.do(player.page.notice_button.action)
    player.do("copy")
    assert device.clipboard == player.page.panel.link == device.address
    assert visit("", device).page.notice == visit().page.notice == ""


def test_an_export_can_be_sent_and_claims_no_download(visit):
    player = visit()
    player.finish(GAME + "abc")
    player.do("transfer")
    assert not player.page.panel.can_send
    player.do("export")
    assert player.page.panel.report.startswith("Look for poker-drunkard-")

    async def refuse(name, text):
        return False

    player.device.can_send_file, player.device.send_file = True, refuse
    player.do("send_export")
    assert "didn’t send it" in player.page.panel.report
    del player.device.send_file
    player.do("send_export")
    [(name, text)] = player.device.sent
    assert (name[-4:], len(json.loads(text)["games"]), player.page.panel.report) == (".txt", 1, "")
    other = visit()
    other.do("transfer")
    other.do("import", file=File(text))
    assert "Games added: 1." in other.page.panel.report


def test_play_repeats_the_last_game_and_says_with_whom_and_how_the_score_stands(visit):
    player, wins = visit(), [0, 0]
    player.finish("#way=choice&seats=human-human&deals=1&house=ace&n0=Masha&n1=Granny")
    for _ in range(3):
        last, (first, second) = player.record, player.record.replay().scores
        wins = [wins[0] + (first > second), wins[1] + (second > first)]
        player.do("leave")
        player = player.new_tab("#speed=instant")
        caption = " ".join(player.page.repeated_game.split())
        assert caption == "Masha and Granny · Choice · {} : {}".format(*wins)
        player.do("repeat")
        assert (player.record.rules, player.record.names) == (last.rules, last.names)
        assert (player.record.moves, player.record.dealer) == ((), 1 - last.dealer)
        player.play_to("match-over")


def test_play_repeats_a_real_deck_and_passes_over_a_daily_deal_that_is_done(visit):
    player = visit("#pad=1&n0=Ann&n1=Bob")
    player.do("pad.score", "pair")
    player.do("daily.open")
    player.do("daily.play")
    player.finish("#speed=instant")
    player.do("leave")
    assert " ".join(player.page.repeated_game.split()) == "Ann and Bob · Real cards"
    player.device.time += timedelta(days=1)
    player.do("redraw")
    assert player.page.repeated_game.startswith("Daily deal #101")
    player.do("repeat")
    assert player.record.seed == "daily20270311t0"


def test_play_with_no_stored_game_plays_the_set_up_and_a_double_press_deals_once(visit):
    player = visit()
    for settle in (False, True):
        player.do("repeat", form=player.device.setup_form, settle=settle, is_late=True)
    assert (player.page.state, len(player.games.unfinished())) == ("playing", 1)


@pytest.mark.parametrize(("action", "view"), [("set_up", "setup"), ("guide", "guide")])
def test_the_set_up_and_the_guide_lie_over_the_first_screen_until_back(visit, action, view):
    player = visit()
    player.do(action)
    assert (player.page.state, player.page.view, player.page.depth) == ("setup", view, 1)
    player.do("back")
    assert (player.page.state, player.page.view, player.page.depth) == ("setup", "home", 0)
