"""A press acts only on what its player has had time to see."""

import pytest

from app.ui.actions import Intent
from tests.app.test_playing import FORM, THREE_PEOPLE, TWO_PEOPLE
from tests.games import played

SOLO = "seats=human-easy&deals=1&dealer=1&seed=abc"
ELSEWHERE = (100, 100)


def lay_by_touch(player):
    player.do("continue")
    card = player.playable[0]
    assert player.press("lay", card)
    assert player.press("lay", card, after=0.1)


@pytest.mark.parametrize("after", [0.1, 0.4, 0.75])
def test_one_more_tap_does_not_open_the_next_hand(visit, after):
    player = visit(THREE_PEOPLE)
    lay_by_touch(player)
    assert not player.press("continue", after=after, place=(20, 20))
    assert player.page.state == "handover"
    assert player.press("continue", after=1, place=(20, 20))


@pytest.mark.parametrize("place", [(0, 0), ELSEWHERE], ids=str)
def test_a_tap_meant_for_the_pause_does_not_open_a_hand(visit, place):
    player = visit(played(THREE_PEOPLE, 4).to_link())
    lay_by_touch(player)
    player.device.seconds += 1.5
    player.wait_out_trick()
    assert not player.press("continue", after=0.1, place=place)
    assert player.page.state == "handover"


def test_a_control_that_stayed_answers_while_another_comes(visit):
    player = visit(played(THREE_PEOPLE, 4).to_link())
    lay_by_touch(player)
    player.device.seconds += 1.5
    player.wait()
    assert player.press("menu", after=0.01, place=ELSEWHERE)


@pytest.mark.parametrize("action", ["continue", "toggle", "lay", ""])
@pytest.mark.parametrize("after", [0.1, 0.45])
def test_the_second_half_of_a_double_tap_on_play_does_nothing(visit, action, after):
    player = visit()
    assert player.press("")
    player.do("start", form=FORM)
    assert not player.press(action, after=after, place=(30, 0))


def test_a_double_tap_on_next_deal_does_not_open_the_first_hand(visit):
    player = visit(played(THREE_PEOPLE, 50).to_link())
    assert player.press("continue")
    assert not player.press("continue", after=0.4)
    assert player.page.state == "handover"


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_steady_tapping_plays_a_deal_and_stops_at_its_result(visit, speed):
    player = visit()
    player.press("")
    player.do("arrive", f"{SOLO}&speed={speed}")
    while player.page.state == "playing":
        assert player.press("lay", "0", after=0.6)
        if player.device.is_asleep:
            player.wait()
    assert not any(player.press("continue", after=0.6) for _ in range(20))
    assert player.page.state == "match-over"
    assert player.press("continue", after=1)


def test_a_double_tap_lays_one_card_and_leaves_its_trick_to_be_read(visit):
    player = visit(played(TWO_PEOPLE, 4).to_link())
    assert player.press("lay", "0")
    assert not player.press("lay", "0", after=0.2)
    assert (len(player.laid), player.playable) == (5, [])
    assert player.press("skip", after=0.1)
    assert (len(player.record.moves), player.playable) == (5, ["1"])


def test_a_double_tap_answers_no_question(visit):
    player = visit(TWO_PEOPLE)
    player.device.store.is_full = True
    player.step()
    assert player.press("leave")
    assert not player.press("yes", after=0.3)
    assert player.press("yes", after=0.3)
    assert not player.press("", after=0.3)


@pytest.mark.parametrize("pointer", ["touch", "mouse"])
def test_a_press_that_was_aimed_is_never_held_back(visit, pointer):
    player = visit(THREE_PEOPLE)
    for step, action in enumerate(["continue", "hide_hand", "menu", "close", "leave", "menu"]):
        assert player.press(action, after=0.01, place=(0, 50 * step), pointer=pointer)


def test_controls_that_stay_can_be_pressed_at_any_rate(visit):
    player = visit(played(SOLO).to_link())
    assert all(player.press(*press, after=0.05) for press in [("step", "-1"), ("seek", "9")] * 9)


def test_a_key_ends_a_run_of_presses(visit):
    player = visit(THREE_PEOPLE)
    lay_by_touch(player)
    player.controller.guard.note_other_input()
    assert player.press("continue", after=0.01)


@pytest.mark.parametrize("after", [0.1, 0.4])
def test_a_double_tap_on_undo_takes_back_one_card(visit, after):
    player = visit(played("way=choice&seats=human-easy&dealer=1", 8).to_link())
    assert player.press("coach.undo")
    laid = len(player.record.moves)
    assert not player.press("coach.undo", after=after)
    assert player.press("coach.undo", after=0.5)
    assert len(player.record.moves) < laid < 8


def test_a_bots_card_holds_up_no_press(visit):
    player = visit("way=choice&seats=human-easy&dealer=0&seed=abc")
    player.wait()
    player.device.seconds += 1
    player.wait()
    assert player.press("lay", player.playable[0], after=0.01)


@pytest.mark.parametrize("after", [0.1, 0.5, 0.85])
def test_no_tap_that_follows_another_in_its_place_shows_a_hand(visit, after):
    player = visit(played(THREE_PEOPLE, 8).to_link())
    for action in ("continue", "coach.undo", "yes"):
        assert player.press(action)
    assert not player.press("continue", after=after)
    assert player.press("continue", after=1)


@pytest.mark.parametrize("gap", [0.09, 0.3, 0.45])
def test_enter_shows_a_hand_only_after_a_rest(visit, gap):
    def enter(action, after):
        player.device.seconds += after
        return player.controller.guard.admits_key(Intent(action, time=player.device.seconds))

    player = visit(THREE_PEOPLE)
    player.do("continue")
    assert enter("lay", after=0.01)
    player.step()
    assert not any(enter("continue", after=gap) for _ in range(20))
    assert enter("continue", after=1)
