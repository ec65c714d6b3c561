"""The first screen's games and things to do, and what is said of the browser that it is in."""

import json
from datetime import timedelta

from tests.app.player import FakeDevice, File
from tests.games import played

GAME = "#seats=human-easy&deals=1&dealer=1&n0=Anna&seed="


def activities(player):
    return {each.label: each.state for each in player.page.shortcuts.activities}


def test_the_latest_unfinished_games_show_the_score_and_the_turn_and_open_in_one_tap(visit):
    player = visit()
    assert player.page.shortcuts.games == ()
    for number in range(5):
        player.do("arrive", (record := played(f"{GAME}s{number}", 20 + number % 2)).to_link())
        player.do("back")
    rows = player.page.shortcuts.games
    assert [row.status for row in rows] == ["Your turn", "Chick to play", "Your turn"]
    assert tuple(each.points for each in rows[0].players) == record.replay().scores
    assert player.page.shortcuts.unfinished == "Unfinished · 5"
    player.do("open_game", rows[0].key)
    assert player.record == record


def test_the_daily_deal_says_whether_it_is_done_and_the_streak_and_follows_midnight(visit):
    player = visit("#speed=instant")
    assert activities(player) == {
        "Daily deal": "Not played yet",
        "Puzzles": "Solved: 0",
        "Ladder": "Next: Mouse",
        "People": "",
    }
    day = player.device.time.strftime("%Y%m%d")
    daily = f"#way=choice&seats=human-hard&deals=1&dealer=1&seed=daily{day}"
    player.do("arrive", daily)
    save = player.save
    player.do("back")
    assert activities(player)["Daily deal"] == "Continue"
    player.store(save.replace(record=played(daily)))
    assert activities(player)["Daily deal"] == "Done today\nStreak: 1 day"
    for state in ("Not played yet\nStreak: 1 day", "Not played yet"):
        player.device.time += timedelta(days=1)
        player.wait()
        assert activities(player)["Daily deal"] == state


def test_the_guided_trick_goes_with_the_first_finished_game_however_it_came(visit):
    player = visit(GAME + "abc")
    player.do("back")
    assert not player.page.has_played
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
