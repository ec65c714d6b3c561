from datetime import date, datetime, timedelta

import pytest

from app.features.daily.days import streak
from engine import Record
from tests.app.player import released_device
from tests.games import DEVICE, margin_of

# The fake device's clock stands at 23:30 on 10 March, when it is already 11 March in Greenwich.
TODAY = "way=choice&seats=human-hard&deals=1&dealer=1&seed=daily20270310"


def test_the_daily_deal_has_a_par_a_streak_and_a_result_that_names_no_card(visit):
    par = margin_of(visit(TODAY.replace("human", "hard") + "&speed=instant").record)
    player = visit("speed=instant")
    player.do("daily")
    player.do("play_daily")
    assert player.record == Record.from_link(TODAY)
    player.play_to("match-over")
    summary = [f"Margin {margin_of(player.record)}, par {par}", "Streak: 1 day"]
    assert player.notes == summary

    player.do("share_daily")
    player.do("copy")
    title, squares, *rest = player.device.clipboard.splitlines()
    assert (title, len(squares)) == ("Poker Drunkard, daily deal 2027-03-10", 5)
    assert rest == [*summary, "https://example.org/game/"]


def test_the_days_attempt_is_resumed_and_cannot_be_deleted_but_a_spare_can(visit):
    first = visit(TODAY + "&speed=instant")
    first.step()
    assert first.new_tab(TODAY).save.id == first.save.id
    second = first.new_tab(TODAY + "&n0=Ann")
    second.do("unfinished")
    assert [row.can_delete for row in second.page.panel.rows] == [True, False]
    second.do("daily")
    second.do("play_daily")
    assert second.record == first.record


def test_only_the_first_attempt_to_end_counts(visit):
    player = visit()
    player.finish(TODAY)
    player.finish(TODAY)
    assert player.notes == ["Only the day’s first attempt counts"]


def test_an_earlier_unfinished_attempt_takes_nothing_from_a_finished_one(visit):
    elsewhere, player = visit(TODAY), visit()
    player.device.time += timedelta(minutes=5)
    player.finish(TODAY)
    notes = player.notes
    player.device.store["game:" + elsewhere.save.id] = elsewhere.save.to_text()
    assert player.reloaded().notes == notes
    player.do("unfinished")
    assert player.page.panel.rows[0].can_delete
    player.do("open_game", elsewhere.save.id)
    player.play_to("match-over")
    assert player.notes == ["Only the day’s first attempt counts"]


@pytest.mark.parametrize("has_waited", [False, True])
def test_the_panel_moves_to_the_new_day(visit, has_waited):
    player = visit()
    player.finish(TODAY)
    player.do("daily")
    player.device.time += timedelta(hours=1)
    if has_waited:
        player.wait()
        assert (player.page.panel.next_step, player.page.panel.result) == ("Play", "")
    player.do("play_daily")
    assert (player.record.seed, player.save.origin) == ("daily20270311", "daily")


@pytest.mark.parametrize(("minutes", "counts"), [(45, True), (90, False)])
def test_a_missed_day_stays_missed_but_midnight_cuts_no_game_short(visit, minutes, counts):
    player = visit(TODAY + "&speed=instant")
    player.device.time += timedelta(minutes=minutes)
    player.play_to("match-over")
    assert (player.notes[-1] == "Streak: 1 day", "share_daily" in player.buttons) == (
        counts,
        counts,
    )
    player.do("daily")
    assert len(player.page.panel.lines) == counts


def test_without_the_archive_the_panel_says_that_games_are_missing(visit):
    player = visit()
    player.device.archive.is_blocked = True
    player.do("daily")
    assert "missing" in player.page.panel_notice.text


def test_another_days_deal_is_an_ordinary_game(visit):
    assert visit(TODAY.replace("0310", "0311")).save.origin == "link"


@pytest.mark.parametrize(
    ("days_ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, days):
    today = date(2028, 3, 1)
    assert streak({today - timedelta(days=n) for n in days_ago}, today) == days


def test_a_released_daily_result_still_counts(visit):
    device = released_device()
    device.time = datetime.fromisoformat("2026-12-25T23:00:00+03:00")
    player = visit(device=device)
    player.do("daily")
    assert player.page.panel.result.splitlines()[2:4] == DEVICE["shown"]["daily"]
