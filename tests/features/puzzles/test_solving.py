from datetime import timedelta

import pytest

from app.features.puzzles.catalogue import read_puzzles
from app.features.puzzles.lessons import LESSONS, exercises
from app.text import cards as words
from engine import Card
from tests.analysis.brute_force import exact_margins
from tests.app.player import FakeDevice
from tests.features.puzzles.solving import ROWS, Row, attempt, miss, note, solve
from tests.games import played

DUEL = "way=choice&seats=human-hard&deals=1&dealer=1"
INSTANT = "&speed=instant"
HARD = next(row for row in reversed(ROWS) if len(row.best) > 1 and len(row.view.table) > 1)


def on_show(player):
    return next(puzzle for puzzle in read_puzzles() if puzzle.key == player.screen.key)


def summary(player):
    player.do("puzzles.open")
    text = player.page.panel.summary
    player.do("close")
    return text


def goal_of(view):
    margin = max(exact_margins(view).values())
    if len(view.tricks) == 8:
        losing = f"Lose these two tricks by no more than {-margin}"
        other = f"Win these two tricks by {margin}" if margin > 0 else losing
        return other if margin else "Come out level in these two tricks"
    if view.taker == view.seat:
        return f"Take {margin} points with this trick"
    return f"Hold this trick to {-margin} points" if margin else "Let this trick score nothing"


def begin(visit, topic="mixed"):
    player = visit("speed=instant")
    player.do("puzzles.open")
    player.do("puzzles.solve", topic)
    return player


def test_a_link_shows_both_hands_and_the_goal(visit):
    player, view = visit(HARD.link), HARD.view
    assert [slot.code for slot in player.screen.slots] == list(map(str, view.hand))
    assert [card.code for card in player.screen.their_cards] == list(map(str, view.unseen))
    assert [card.code for card in player.laid] == list(map(str, view.table))
    assert note(player) == [goal_of(view)]
    assert player.page.fragment == HARD.link == player.reloaded().page.fragment


def test_each_goal_is_the_margin_of_best_play(visit):
    last_spoils = (played(f"{DUEL}&seed=a{n}", 48).to_link(puzzle="mixed") for n in range(6))
    sample = [*ROWS[:100:4], *ROWS[100::16], *(Row(link, []) for link in last_spoils)]
    goals = [goal_of(row.view) for row in sample]
    assert [note(visit(row.link))[0] for row in sample] == goals
    assert {goal.split()[0] for goal in goals} == {"Win", "Lose", "Come", "Take", "Hold", "Let"}


@pytest.mark.parametrize("card", HARD.best)
def test_any_best_card_is_accepted_and_the_goal_is_reached_against_perfect_replies(visit, card):
    player = visit(HARD.link + INSTANT)
    player.do("lay", card)
    solve(player)
    margin = player.screen.player.points - player.screen.opponent.points
    assert (note(player)[0], margin) == ("Solved!", max(exact_margins(HARD.view).values()))
    player.do("puzzles.try_again")
    miss(player)
    assert summary(player) == "Today: 1 of 3 · Solved in all: 1"


@pytest.mark.parametrize("card", HARD.wrong)
def test_a_wrong_card_is_refuted_on_the_table_and_a_retry_does_not_count(visit, card):
    player, margins = visit(HARD.link), {str(c): m for c, m in exact_margins(HARD.view).items()}
    player.do("lay", card)
    assert note(player)[1].startswith(f"After {words.card_name(Card.parse(card))} ")
    while player.device.is_asleep:
        assert not any(slot.playable for slot in player.screen.slots)
        player.wait()
    assert player.screen.player.points - player.screen.opponent.points == margins[card]

    player.set_speed("instant")
    player.do("puzzles.try_again")
    solve(player)
    assert (note(player)[0], summary(player)) == ("Solved!", "Today: 0 of 3 · To try again: 1")


def test_a_finger_previews_first_and_late_taps_lay_nothing(visit):
    player = visit(HARD.link)
    for laid in (0, 1, 1, 1):
        player.do("lay", HARD.best[0], pointer="touch")
        assert attempt(player).match.cards_laid - HARD.view.cards_laid == laid


def test_the_answer_marks_the_best_cards_and_counts_as_a_miss(visit):
    player = visit(HARD.link)
    player.do("puzzles.show_answer")
    assert [slot.code for slot in player.screen.slots if slot.mark] == HARD.best
    assert summary(player) == "Today: 0 of 3 · To try again: 1"


def test_puzzles_rise_in_difficulty_and_are_no_games(visit):
    player, shown = begin(visit), []
    for _ in range(18):
        shown.append(on_show(player))
        solve(player)
        player.do("continue")
    assert [puzzle.grade for puzzle in shown] == [1 + n // 4 for n in range(18)]
    assert (len(set(shown)), len({puzzle.topics[0] for puzzle in shown}) > 3) == (18, True)
    assert player.all_games() == []


def test_a_theme_holds_over_a_reload(visit):
    player = begin(visit, "flush")
    for _ in range(3):
        assert "flush" in on_show(player).topics
        solve(player)
        player = player.reloaded()
        player.do("continue")


def test_a_missed_puzzle_comes_back_after_three_others_until_it_is_solved(visit):
    player, shown = begin(visit), []
    for play in (miss, solve, solve, solve, miss, solve, solve, solve, solve, solve):
        shown.append(player.screen.key)
        play(player)
        player.do("continue")
    assert [n for n, key in enumerate(shown) if key == shown[0]] == [0, 4, 8]
    assert summary(player) == "Today’s three are solved · Solved in all: 8"


def test_skipping_moves_on_and_never_straight_back(visit):
    player, shown = begin(visit), []
    for _ in range(5):
        shown.append(player.screen.key)
        player.do("continue")
    assert (len(set(shown)), summary(player)) == (5, "Today: 0 of 3")


def test_with_storage_blocked_it_says_so_and_still_moves_on(visit):
    player, shown = begin(visit), set()
    player.device.store.is_full = True
    for number in range(3):
        shown.add(player.screen.key)
        solve(player)
        assert ("full or blocked" in player.page.notice) == (number == 0)
        player.do("continue")
    assert len(shown) == 3


def test_a_puzzle_from_a_link_plays_while_the_file_is_out_of_reach(visit):
    device = FakeDevice()
    device.is_online = False
    player = visit(HARD.link + INSTANT, device)
    assert "one more download" in player.page.notice
    solve(player)
    assert note(player)[0] == "Solved!"


def test_a_puzzle_is_shared_as_its_link(visit):
    player = visit(HARD.link + INSTANT)
    solve(player)
    player.do("share")
    assert player.page.panel.link == "https://example.org/game/" + HARD.link


@pytest.mark.parametrize(("seats", "cards"), [("human-hard", 12), ("human-human", 44)])
def test_a_position_that_is_no_puzzle_opens_as_a_game(visit, seats, cards):
    record = played(f"way=choice&seats={seats}&deals=1&dealer=1&seed=abc", cards)
    assert visit(record.to_link(puzzle="mixed")).record == record


def test_a_puzzle_leaves_the_game_in_progress_alone(visit):
    player = visit(played("seats=human-human&seed=abc", 3).to_link())
    record = player.record
    player.do("arrive", HARD.link)
    player.do("back")
    assert player.page.state == "setup"
    assert [save.record for save in player.games.unfinished()] == [record]


@pytest.mark.parametrize("idea", LESSONS)
def test_a_lesson_is_played_with_no_answer_shown_and_leads_into_its_puzzles(visit, idea):
    player = visit("speed=instant")
    player.do("puzzles.open")
    player.do("puzzles.lesson", idea)
    for number, exercise in enumerate(exercises(idea)):
        if number:
            player.do("continue")
        assert (player.screen.key, note(player)[1]) == (exercise.key, LESSONS[idea].text)
        assert not any(slot.mark for slot in player.screen.slots)
        miss(player)
        player.do("puzzles.try_again")
        solve(player)
    player.do("puzzles.practise")
    assert idea in on_show(player).topics
    player.do("puzzles.open")
    assert [row.topic for row in player.page.panel.lessons if row.is_done] == [idea]


def test_skipping_moves_on_when_missed_puzzles_are_due(visit):
    player, shown = begin(visit), []
    for play in (miss, miss, solve, solve, solve):
        play(player)
        player.do("continue")
    for _ in range(12):
        shown.append(player.screen.key)
        player.do("continue")
    assert len(set(shown)) == 12


@pytest.mark.parametrize(
    ("first", "second", "text"),
    [
        (solve, miss, "Today: 1 of 3 · Solved in all: 1"),
        (miss, solve, "Today: 0 of 3 · To try again: 1"),
    ],
)
def test_a_reload_is_no_fresh_attempt(visit, first, second, text):
    player = visit(HARD.link + INSTANT)
    first(player)
    player = player.reloaded()
    second(player)
    assert summary(player) == text


def test_the_mouse_and_the_keyboard_preview_a_card_as_in_a_game(visit):
    player = visit(ROWS[0].link)
    code = next(slot.code for slot in player.screen.slots if slot.playable)
    player.do("point", code)
    assert (player.laid[-1].key, player.laid[-1].look) == (code, "ghost")
    player.do("point", "")
    assert "ghost" not in [card.look for card in player.laid]


def test_each_day_asks_for_three_afresh(visit):
    player = visit("speed=instant")
    player.do("puzzles.solve", "mixed")
    for today in ("Today: 1 of 3", "Today: 2 of 3", "Today’s three are solved"):
        solve(player)
        assert note(player)[1].endswith(today)
        player.do("continue")
    player.do("leave")
    assert player.next_steps["Next puzzle"] == "Today’s three are solved"
    player.device.time += timedelta(hours=1)
    assert player.reloaded().next_steps["Next puzzle"] == "Today: 0 of 3"
