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


def test_only_the_first_attempt_counts_and_it_cannot_be_deleted(visit):
    first = visit(TODAY + "&speed=instant")
    first.step()
    second = first.new_tab(TODAY + "&speed=instant")
    second.play_to("match-over")
    assert second.notes == ["Only the day’s first attempt counts"]
    second.do("leave")
    second.do("unfinished")
    assert [row.can_delete for row in second.page.panel.rows] == [False]
    second.do("daily")
    second.do("play_daily")
    assert second.record == first.record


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
