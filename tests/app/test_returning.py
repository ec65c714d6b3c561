"""The reasons to come back: the daily deal, challenges, swapped seats, tips and sounds."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from app.daily import streak
from app.text import cards as words
from engine import Record
from tests.games import played

# The fake device's clock stands at 23:30 on 10 March, when it is already 11 March in Greenwich.
TODAY = "way=choice&seats=human-hard&deals=1&dealer=1&seed=daily20270310"
DUEL = "way=choice&seats=human-medium&deals=1&dealer=1&n0=Ann&seed=abc"


def notes(player):
    return [line.text for line in player.screen.notes]


def margin_of(record):
    first, second = record.replay().scores
    return words.signed(first - second)


def test_the_daily_deal_has_a_par_a_streak_and_a_result_that_names_no_card(visit):
    par = margin_of(visit(TODAY.replace("human", "hard") + "&speed=instant").record)
    player = visit("speed=instant")
    player.do("daily")
    player.do("play_daily")
    assert player.record == Record.from_link(TODAY)
    player.play_to("match-over")
    summary = [f"Margin {margin_of(player.record)}, par {par}", "Streak: 1 day"]
    assert notes(player) == summary

    player.do("daily")
    player.do("copy")
    title, squares, *rest = player.device.clipboard.splitlines()
    assert (title, len(squares)) == ("Poker Drunkard, daily deal 2027-03-10", 5)
    assert rest == [*summary, "https://example.org/game/"]


def test_only_the_first_attempt_counts_and_it_cannot_be_deleted(visit):
    first = visit(TODAY + "&speed=instant")
    first.step()
    second = first.new_tab(TODAY + "&speed=instant")
    second.play_to("match-over")
    assert notes(second) == ["Only the day’s first attempt counts"]
    second.do("leave")
    second.do("unfinished")
    assert [row.can_delete for row in second.page.panel.rows] == [False]
    second.do("daily")
    second.do("play_daily")
    assert second.record == first.record


def test_another_days_deal_is_an_ordinary_game(visit):
    assert visit(TODAY.replace("0310", "0311")).controller.screen.save.origin == "link"


@pytest.mark.parametrize(
    ("days_ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, days):
    today = date(2028, 3, 1)
    assert streak({today - timedelta(days=n) for n in days_ago}, today) == days


def test_a_challenge_replays_my_seat_and_then_shows_both_games(visit):
    sender = visit(DUEL + "&speed=instant")
    sender.play_to("match-over")
    sender.do("challenge")
    sender.do("names")
    link = sender.page.panel.link
    assert Record.from_link(link) == replace(Record.from_link(DUEL), rival=sender.record.moves)

    friend = visit(link + "&speed=instant")
    assert friend.screen.middle.tip.startswith(f"Ann: margin {margin_of(sender.record)} ")
    assert (friend.screen.seats[0].name, friend.screen.middle.cards) == ("Player", ())
    while friend.playable:
        friend.do("lay", friend.playable[-1])
    comparison = friend.screen.sheet
    assert [side.name for side in comparison.sides] == ["Player", "Ann"]
    for side, record in enumerate((friend.record, sender.record)):
        shown = [card.code for pair in comparison.pairs for card in pair.tricks[side].cards]
        assert shown == list(map(str, record.moves))
        assert comparison.sides[side].result.endswith(f"margin {margin_of(record)}")
    own, rival = (int(margin_of(game.record).replace("−", "-")) for game in (friend, sender))
    assert friend.screen.headline == f"{'Player' if own > rival else 'Ann'} wins the challenge"

    friend.do("continue")
    assert (friend.record.rival, friend.record.names) == ((), ("", ""))


def test_swapping_gives_each_the_others_cards_and_adds_both_games_up(visit):
    player = visit(DUEL + "&speed=instant")
    piles = player.record.replay().deal.piles
    player.play_to("match-over")
    first = player.record.replay().scores
    player.do("swap")
    assert player.record.afresh().replay().deal.piles == piles[::-1]
    player.play_to("match-over")
    second = player.record.replay().scores
    assert f"Ann: {first[0]} + {second[0]} = {first[0] + second[0]}" in notes(player.reloaded())
    assert "swap" not in [button.action for button in player.screen.buttons]


@pytest.mark.parametrize("way", ["classic", "choice"])
def test_only_a_first_game_has_tips_and_they_can_be_dismissed(visit, way):
    link = f"way={way}&deals=1&dealer=1&speed=instant"
    player = visit(link)
    player.play_to("match-over")
    tips = {page.screen.middle.tip for page in player.device.pages if page.state == "playing"}
    assert 3 <= len(tips - {""}) <= 4
    assert player.new_tab(link).screen.middle.tip == ""

    player = visit(link)
    player.do("no_tips")
    assert player.reloaded().screen.middle.tip == ""


def test_sounds_mark_a_flip_a_take_and_a_win_until_muted(visit):
    link = played("seats=human-human&deals=1&seed=abc", 48).to_link()
    player = visit(link)
    player.play_to("match-over")
    assert player.device.sounds == ["flip", "flip", "take", "win"]
    player.do("toggle", "sound")
    muted = player.new_tab(link)
    muted.play_to("match-over")
    assert muted.device.sounds == []


def test_a_double_tap_on_the_last_card_does_not_skip_the_result(visit):
    player = visit(played("seats=human-human&deals=1&seed=abc", 49).to_link() + "&speed=instant")
    player.do("lay", player.playable[0], pointer="touch", time=1)
    player.do("continue", pointer="touch", time=1.1)
    assert player.page.state == "match-over"
