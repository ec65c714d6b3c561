"""Back removes one screen or panel, and what lay below is as it was."""

from random import Random

import pytest

from tests.games import played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"
LAST_CARDS = played(DUEL, 48).to_link() + "&speed=instant"


def go(player, *steps):
    for step in steps:
        player.do(*step.split())


def on_show(player):
    page = player.page
    return page.state, page.screen, page.panel, page.depth, page.fragment


def test_a_replay_goes_back_to_its_result_with_the_rematch_and_the_running_score(visit):
    player = visit()
    player.finish(DUEL)
    player.do("continue")
    player.play_to("match-over")
    player.set_speed("normal")
    result = on_show(player), len(player.device.pending_alarms)
    player.do("replay")
    player.wait()
    assert (player.page.state, player.page.depth) == ("replay", 2)
    player.do("back")
    assert (on_show(player), len(player.device.pending_alarms)) == result
    assert (player.screen.next_step, player.screen.running_score != "") == ("Rematch", True)


@pytest.mark.parametrize("leaves", [False, True])
def test_a_replay_goes_back_to_the_list_of_games_and_that_to_the_menu(visit, leaves):
    player = visit()
    player.finish(DUEL)
    go(player, *["leave"] * leaves, "menu")
    menu = on_show(player)
    player.do("games")
    games = on_show(player)
    player.do("open_game", player.page.panel.rows[0].key)
    assert (player.page.state, player.page.panel) == ("replay", None)
    for expected in (games, menu):
        player.do("back")
        assert on_show(player) == expected


def test_a_lesson_and_a_puzzle_each_go_back_to_the_review(visit):
    player = visit()
    player.finish(LAST_CARDS)
    player.do("review.open")
    review = on_show(player)
    for steps in (
        ["puzzles.lesson build", "puzzles.lesson borrow"],
        ["puzzles.solve build", "continue"],
        ["puzzles.lesson build", "puzzles.solve build"],
    ):
        go(player, *steps)
        assert on_show(player) != review
        player.do("back")
        assert on_show(player) == review


def test_a_puzzle_goes_back_to_the_game_whose_bot_has_waited(visit):
    player = visit(DUEL)
    player.step()
    game = on_show(player)
    go(player, "menu", "puzzles.open", "puzzles.solve mixed", "puzzles.open", "puzzles.solve four")
    assert ("puzzle=four" in player.page.fragment, player.page.depth) == (True, 2)
    player.do("back")
    assert on_show(player) == game
    player.wait()
    assert len(player.record.moves) == 2


@pytest.mark.parametrize(
    "action",
    ["rules", "games", "paste", "transfer", "people.open", "puzzles.open"],
)
def test_a_panel_goes_back_to_the_menu_and_close_shuts_them_all(visit, action):
    player = visit(DUEL)
    player.do("skip")
    game = on_show(player)
    player.do("menu")
    menu = on_show(player)
    assert not player.page.has_panel_below
    player.do(action)
    assert player.page.has_panel_below
    player.do("back")
    assert on_show(player) == menu
    go(player, action, "close")
    assert on_show(player) == game


@pytest.mark.parametrize("seed", range(6))
def test_after_any_wandering_as_many_backs_as_the_depth_lead_home_and_leave_nothing_running(
    visit, seed
):
    player, rng = visit(played(DUEL.replace("choice", "classic"), 46).to_link()), Random(seed)
    steps = ["menu", "rules", "share", "replay", "people.open", "daily.open"]
    steps += ["puzzles.open", "puzzles.solve mixed", "puzzles.lesson runs", "games"]
    steps += ["back", "back", "close", "lay 0", "skip", "redraw"]
    for _ in range(60):
        action, *value = rng.choice(steps).split()
        player.do(action, *value, is_late=True)
        if player.device.is_asleep:
            player.wait()
    for _ in range(player.page.depth):
        assert (player.page.state, len(player.page.layers)) != ("setup", 1)
        player.do("back")
    assert (player.page.state, len(player.page.layers)) == ("setup", 1)
    assert len(player.device.pending_alarms) == len(visit().device.pending_alarms)


def test_a_press_on_a_card_pauses_a_replay_and_a_key_also_resumes_it(visit):
    player = visit(played(DUEL).to_link() + "&at=3")
    labels = []
    for pointer in ("", "touch", "touch", "", ""):
        player.do("lay", player.screen.hand.slots[0].code or "", pointer=pointer)
        labels.append(player.screen.controls.label)
    assert labels == ["Pause", "Watch", "Watch", "Pause", "Watch"]
