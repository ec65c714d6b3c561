import json
from datetime import date, datetime, timedelta

import pytest

from app.features.daily.days import daily_record, read_history
from app.storage.saves import Save
from bots import choose_card
from engine import Record
from engine.work import finish
from tests.app.player import FakeDevice, released_device
from tests.app.test_practice import delete
from tests.app.test_transfer import export, import_
from tests.games import DEVICE, played


def link_of(day):
    return f"way=team&seats=human&dealer=1&seed={daily_record(date(2027, 3, day)).seed}"


# The fake device's clock stands at 23:30 on 10 March, when it is already 11 March in Greenwich.
TODAY = link_of(10)
LATE = "Played after its day, so it is not in the streak"
PRACTICE = "Practice is not in the streak"


def standing(player):
    """What the result says of the day, and whether its main button shares that."""
    return player.screen.subline, player.screen.next_step == "Share the result"


def calendar(player):
    return {day.number: day for day in player.page.panel.calendar.days}


def total_of(player):
    return sum(player.record.replay().scores)


def shared_link(player):
    player.do("continue")
    return player.device.clipboard.splitlines()[-1]


def test_the_daily_deal_is_team_for_one_and_shares_a_result_that_names_no_card(visit):
    player = visit("speed=instant")
    player.do("daily.open")
    player.do("daily.play")
    assert (player.record, player.game.held_seats) == (Record.from_link(TODAY), (0, 1))
    assert player.screen.progress.detail == "Daily deal #100"
    assert [goal.points for goal in player.screen.total.goals] == [70, 110, 150]
    while player.playable:
        deal = player.game.match.deal
        player.do("lay", str(choose_card(deal.view(deal.turn), "medium")))
    stars = sum(total_of(player) >= least for least in (70, 110, 150))
    assert player.screen.headline == {1: "One star!", 2: "Two stars!", 3: "Three stars!"}[stars]
    assert standing(player) == ("Streak: 1 day", True)
    player.do("continue")
    title, marks, total, link = player.device.clipboard.splitlines()
    assert title == "Poker Drunkard · Daily deal #100, 2027-03-10"
    sizes = [sum(points >= n for n in (5, 10, 25)) for points in player.save.tally.points]
    assert marks == "".join("⬜🟨🟩🟪"[size] for size in sizes)
    assert total == f"{total_of(player)} points {'★' * stars}"
    assert link.startswith("https://example.org/game/#")
    assert Record.from_link(link) == Record.from_link(TODAY)


def test_easy_earns_a_star_on_each_days_deck_and_the_decks_never_change():
    days = [date(2027, 1, 1) + timedelta(days=n) for n in range(90)]
    for luck, day in enumerate(days):
        deal = daily_record(day).replay().deal
        while not deal.is_over:
            deal = deal.play(choose_card(deal.view(deal.turn), "easy", luck))
        assert sum(deal.scores) >= 70
    assert "".join(daily_record(day).seed[-1] for day in days) == (
        "002000000020001100000000000101100301005030001000100001000011002000100000000100041100010100"
    )


@pytest.mark.parametrize("cards_before", [None, 7, 50], ids=["new", "half played", "finished"])
def test_a_friend_plays_the_same_deal_and_then_sees_both_totals(visit, cards_before):
    sender, friend = visit(), visit("speed=instant")
    sender.finish(TODAY)
    link = shared_link(sender)
    if cards_before:
        friend.do("arrive", TODAY)
        for _ in range(cards_before):
            friend.do("lay", friend.playable[-1])
    for _twice in range(2):
        friend.do("arrive", f"Look! {link}.")
    while friend.playable:
        friend.do("lay", friend.playable[-1])
    both = (("Your total", str(total_of(friend))), ("A friend’s total", str(total_of(sender))))
    assert (friend.screen.card.figures, standing(friend)) == (both, ("Streak: 1 day", True))
    assert (len(friend.all_games()), friend.reloaded().screen.card.figures) == (1, both)
    import_(laptop := visit(), export(friend))
    laptop.do("daily.open")
    assert laptop.page.panel.result.figures == both


@pytest.mark.parametrize("total", ["own", "501-abcdef", "12", "-3-abcdef", "١٢-abcdef"])
def test_ones_own_link_and_an_impossible_total_show_no_friend(visit, total):
    player = visit()
    player.finish(TODAY)
    player.do("arrive", shared_link(player) if total == "own" else f"{TODAY}&total={total}")
    assert (player.page.state, player.screen.card.figures) == ("match-over", ())


def test_help_is_told_to_the_friend_and_does_not_mark_their_game(visit):
    sender, friend = visit(), visit()
    sender.finish(TODAY + "&help=1")
    friend.do("arrive", shared_link(sender))
    friend.do("lay", friend.playable[-1])
    friend.play_to("match-over")
    assert (friend.screen.card.figures[1].name, friend.save.assisted) == (
        "A friend’s, with help",
        False,
    )


def test_another_deck_of_the_day_is_not_its_deal(visit):
    player = visit()
    player.finish(TODAY[:-1] + "9")
    player.do("leave")
    assert player.next_steps["Daily deal"] == "Play today’s"


def test_the_days_attempt_is_resumed_and_deleting_it_gives_no_fresh_try(visit):
    first = visit(TODAY + "&speed=instant")
    first.step()
    assert first.new_tab(TODAY).save.key == first.save.key
    assert first.new_tab(TODAY + "&n0=Ann").save.key == first.save.key
    second = first.new_tab()
    second.do("daily.open")
    second.do("daily.play")
    assert second.record == first.record
    delete(second)
    second.do("daily.open")
    second.do("daily.play")
    assert (second.record.moves, second.save.practice) == ((), True)


def test_only_the_first_attempt_to_end_counts(visit):
    player = visit()
    player.finish(TODAY)
    player.do("arrive", TODAY + "&speed=instant")
    player.do("play_again")
    player.play_to("match-over")
    assert standing(player) == (PRACTICE, False)


def test_an_earlier_unfinished_attempt_takes_nothing_from_a_finished_one(visit):
    elsewhere, player = visit(TODAY), visit()
    player.device.time += timedelta(minutes=5)
    player.finish(TODAY)
    card = player.screen.card
    player.store(elsewhere.save)
    assert player.reloaded().screen.card == card
    player.do("games")
    player.do("open_game", elsewhere.save.key)
    player.play_to("match-over")
    assert standing(player) == (PRACTICE, False)


@pytest.mark.parametrize("has_waited", [False, True])
def test_the_panel_moves_to_the_new_day(visit, has_waited):
    player = visit()
    player.finish(TODAY)
    player.do("daily.open")
    player.device.time += timedelta(hours=1)
    if has_waited:
        player.wait()
        assert (player.page.panel.next_step, player.page.panel.result) == ("Play", None)
    player.do("daily.play")
    assert (player.record.seed, player.save.kind) == ("daily20270311t0", "daily")


@pytest.mark.parametrize(("minutes", "counts"), [(45, True), (90, False)])
def test_a_missed_day_stays_missed_but_midnight_cuts_no_game_short(visit, minutes, counts):
    player = visit(TODAY + "&speed=instant")
    player.device.time += timedelta(minutes=minutes)
    player.play_to("match-over")
    assert standing(player) == ("Streak: 1 day" if counts else LATE, True)
    player.do("daily.open")
    assert player.page.panel.figures[0] == ("Streak", str(int(counts)))


def test_without_the_archive_the_panel_says_that_games_are_missing(visit):
    (device := FakeDevice()).archive.is_blocked = True
    player = visit("", device)
    player.do("daily.open")
    assert "missing" in player.page.panel_notice.text


def test_another_days_deal_is_listed_as_a_daily_deal(visit):
    player = visit(link_of(2))
    player.do("games")
    assert "Daily deal" in " ".join(player.page.panel.rows[0].detail.split())


def streaks(visit, now, starts):
    """The current streak and the best, after a daily deal at each of these moments."""
    player = visit()
    for started in starts:
        record = played(daily_record(started.date()).to_link())
        player.store(Save.new("daily", record, started, ("", "")).replace(began_at=0))
    history = finish(read_history(player.all_games()))
    return history.current_streak(now), max(history.streaks.values(), default=0)


@pytest.mark.parametrize(
    ("days_ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(visit, days_ago, days):
    now = datetime.fromisoformat("2028-03-01T12:00+03:00")
    assert streaks(visit, now, [now - timedelta(days=n) for n in days_ago])[0] == days


@pytest.mark.parametrize(
    ("times", "days"),
    [
        ("09T20:00-08:00 10T20:00-08:00 12T09:00+11:00", 2),
        ("09T20:00-08:00 10T20:00-08:00 12T09:00+11:00 13T09:00+11:00", 3),
        ("09T20:00-08:00 10T20:00-08:00 13T09:00+11:00", 0),
        ("09T20:00-08:00 10T20:00-08:00 12T09:00+01:00", 0),
        ("11T09:00+13:00 12T09:00+13:00 11T20:00-10:00", 2),
    ],
)
def test_crossing_the_date_line_breaks_no_streak(visit, times, days):
    *starts, now = (datetime.fromisoformat(f"2027-03-{time}") for time in times.split())
    assert streaks(visit, now, starts)[0] == days


def test_a_released_daily_result_still_counts(visit):
    device = released_device()
    device.time = datetime.fromisoformat("2026-12-25T23:00:00+03:00")
    player = visit(device=device)
    player.do("daily.open")
    card = player.page.panel.result
    own, other = map(int, card.figures[0].value.split(":"))
    assert DEVICE["shown"]["daily"][0].startswith(f"Margin −{other - own},")
    assert (card.standing, card.stars, card.can_share) == (DEVICE["shown"]["daily"][1], None, False)
    assert (calendar(player)[25].total, calendar(player)[25].is_late) == ("✓", False)
    player.device.time += timedelta(days=1)
    player.do("daily.play")
    player.set_speed("instant")
    player.play_to("match-over")
    assert (player.record.way, standing(player)) == ("team", ("Streak: 2 days", True))


@pytest.mark.parametrize(("days", "best"), [([], 0), ([3], 1), ([1, 2, 4, 5, 6, 9], 3)])
def test_the_best_streak_is_the_longest_run_of_days(visit, days, best):
    first = datetime.fromisoformat("2028-02-25T12:00+03:00")
    assert streaks(visit, first, [first + timedelta(days=n) for n in days])[1] == best


def test_a_past_day_can_be_played_and_shows_in_the_calendar_but_not_in_the_streak(visit):
    player = visit("speed=instant")
    player.do("daily.open")
    player.do("daily.choose_day", "2027-03-09")
    assert "won’t count for the streak" in player.page.panel.introduction
    player.do("daily.play")
    player.step()
    begun = player.save.key
    for action in (("back",), ("daily.open",), ("daily.choose_day", "2027-03-09"), ("daily.play",)):
        player.do(*action)
    assert (player.save.key, player.record.seed) == (begun, "daily20270309t0")
    player.play_to("match-over")
    assert standing(player) == (LATE, True)

    total = total_of(player)
    player.do("daily.calendar")
    assert [n for n, day in calendar(player).items() if day.look] == [9]
    day = calendar(player)[9]
    assert (day.total, day.is_late, day.is_chosen) == (str(total), True, True)
    assert [figure.value for figure in player.page.panel.figures[:2]] == ["0", "0"]


def test_the_calendar_goes_back_by_months_and_never_past_today(visit):
    player = visit()
    player.do("daily.open")
    days = calendar(player)
    assert (len(days), days[1].weekday, days[10].is_future, days[11].is_future) == (31, 1, 0, 1)
    for action in (("daily.choose_day", "2027-03-11"), ("daily.turn_month", "1")):
        player.do(*action)
        assert calendar(player) == days
    for month, length in (("2027-02", 28), ("2027-01", 31), ("2026-12", 31)):
        player.do("daily.turn_month", "-1")
        assert (player.page.panel.calendar.month, len(calendar(player))) == (month, length)


def test_the_time_to_the_next_deal_runs_down(visit):
    player = visit()
    player.do("daily.open")
    assert player.page.panel.figures[2] == ("Next deal in", "0 h 30 min")
    player.device.time += timedelta(minutes=12)
    player.wait()
    assert player.page.panel.figures[2].value == "0 h 18 min"


def test_a_game_of_a_days_cards_from_half_way_or_ahead_of_time_is_no_result(visit):
    player = visit()
    for link in (
        link_of(11),
        played(link_of(9), 46).to_link(),
    ):
        player.finish(link)
        assert player.screen.card is None
    player.device.time += timedelta(days=2)
    player.do("daily.open")
    assert not any(day.look for day in calendar(player).values())


def test_a_day_says_continue_while_half_played_and_is_marked_if_helped(visit):
    player = visit(TODAY + "&speed=instant")
    player.step()
    player.do("coach.undo")
    player.do("back")
    assert player.next_steps["Daily deal"] == "Continue"
    player.do("daily.open")
    assert (player.page.panel.next_step, calendar(player)[10].look) == ("Continue", "begun")
    player.do("daily.play")
    player.play_to("match-over")
    stars = ("★" * player.screen.total.stars).ljust(3, "☆")
    player.do("daily.calendar")
    assert (calendar(player)[10].is_assisted, calendar(player)[10].stars) == (True, stars)
    player.do("copy")
    assert "Played with hints or undo" in player.device.clipboard


@pytest.mark.parametrize(("minutes", "days"), [(45, "1"), (90, "0")])
def test_the_streak_waits_after_midnight_for_a_game_that_can_still_count(visit, minutes, days):
    player = visit()
    player.device.time -= timedelta(days=1)
    player.finish(link_of(9))
    player.device.time += timedelta(days=1)
    player.do("arrive", TODAY)
    player.device.time += timedelta(minutes=minutes)
    player.do("daily.open")
    assert player.page.panel.figures[0] == ("Streak", days)


@pytest.mark.parametrize("is_played", [False, True])
def test_a_deal_played_before_its_date_is_not_in_the_streak(visit, is_played):
    player = visit(link_of(11) + "&speed=instant")
    assert "won’t count for your streak" in player.page.notice
    if is_played:
        player.play_to("match-over")
    player.device.time += timedelta(days=1)
    player.do("daily.open")
    player.do("daily.play")
    player.play_to("match-over")
    player.do("daily.open")
    assert player.page.panel.figures[0] == ("Streak", "0" if is_played else "1")


@pytest.mark.parametrize("plays_it_first", [False, True])
def test_a_link_that_was_opened_early_but_played_on_its_day_spoils_no_streak(visit, plays_it_first):
    player = visit(link_of(11) + "&speed=instant")
    early = player.save.key
    player.do("back")
    player.device.time += timedelta(days=1)
    if not plays_it_first:
        player.do("daily.open")
        player.do("daily.play")
        player.play_to("match-over")
        player.do("leave")
    player.do("open_game", early)
    player.play_to("match-over")
    player.do("daily.open")
    assert player.page.panel.figures[0] == ("Streak", "1")


def test_a_result_that_cannot_be_copied_is_shown_as_text(visit):
    async def refuse(_text):
        return False

    player = visit()
    player.device.copy = refuse
    player.finish(TODAY)
    player.do("daily.open")
    assert player.page.panel.result.text == ""
    player.do("copy")
    assert f"{total_of(player)} points" in player.page.panel.result.text


def test_of_two_attempts_on_two_devices_only_the_first_to_end_counts(visit):
    phone, laptop = visit(), visit()
    phone.finish(TODAY)
    laptop.device.time += timedelta(minutes=5)
    laptop.finish(TODAY)
    import_(laptop, export(phone))
    assert standing(laptop.reloaded()) == ("Only the day’s first attempt counts", False)


def test_playing_again_for_fun_leaves_the_days_result_as_it_was(visit):
    player = visit()
    player.finish(TODAY)
    player.do("daily.open")
    first = player.page.panel.result
    player.do("daily.play")
    assert player.screen.progress.standing == "Practice"
    player.play_to("match-over")
    assert standing(player) == (PRACTICE, False)
    player.do("daily.open")
    assert player.page.panel.result == first
    player.do("close")
    player.do("continue")
    assert (player.save.kind, player.record.is_alone, player.record.moves) == ("ordinary", True, ())


def test_a_day_whose_early_game_was_deleted_is_practice(visit):
    player = visit(link_of(11) + "&speed=instant")
    player.step()
    delete(player)
    player.device.time += timedelta(days=1)
    player.do("daily.open")
    assert "only practice" in player.page.panel.introduction
    player.do("daily.play")
    player.play_to("match-over")
    player.do("daily.open")
    assert (player.page.panel.figures[0], calendar(player)[11].is_late) == (("Streak", "0"), True)


@pytest.mark.parametrize("day", ["9999-12-31", "0001-01-01"])
def test_a_day_that_play_cannot_reach_is_refused_and_spoils_no_start(visit, day):
    phone, laptop = visit(), visit()
    phone.finish(TODAY)
    data = json.loads(export(phone))
    data["games"][0] |= dict.fromkeys(("started", "ended"), f"{day}T12:00:00+00:00")
    assert import_(laptop, json.dumps(data).encode()).endswith("newer version: 1.")
    laptop.device.archive.texts[f"{phone.save.key}:0"] = json.dumps(data["games"][0])
    laptop.finish(TODAY.replace("20270310", day.replace("-", "")))
    laptop.do("leave")
    assert laptop.reloaded().next_steps["Daily deal"] == "Play today’s"
