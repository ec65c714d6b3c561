"""Routing, and what happens when something goes wrong."""

import pytest

from app.screens.menu import MenuPanel
from app.screens.playing import PlayingScreen
from app.ui.actions import PAGE_EVENTS, handles
from app.ui.components import Component

GAME = "seats=human-human&dealer=1&seed=abc"
UNEXPECTED = "Something went wrong. Reload the page to carry on."


def broken(*_arguments):
    raise ZeroDivisionError


def test_an_action_that_nothing_handles_is_logged_and_changes_nothing(visit):
    player = visit(GAME)
    before = player.page
    player.do("autoplya", is_late=True)
    assert player.device.warnings == ["Nothing handles 'autoplya' in state 'playing'"]
    assert player.page == before


def test_a_whole_match_logs_nothing(visit):
    player = visit(GAME)
    player.play_to("match-over")
    for action in (*PAGE_EVENTS, "dismiss", "close"):
        player.do(action)
    assert player.device.warnings == []


def test_two_handlers_of_one_action_fail_at_import():
    with pytest.raises(TypeError, match="Twice has two handlers for 'lay'"):

        class Twice(Component):
            first = handles("lay")(lambda self, intent: None)
            second = handles("lay")(lambda self, intent: None)


def test_an_error_in_a_handler_is_logged_and_told_in_plain_words(visit):
    player = visit()
    with pytest.raises(KeyError):
        player.do("start", form={})
    assert player.page.notice == UNEXPECTED


def test_a_panel_that_cannot_be_drawn_closes_and_the_game_goes_on(visit, monkeypatch):
    player = visit(GAME)
    monkeypatch.setattr(MenuPanel, "scene", broken)
    with pytest.raises(ZeroDivisionError):
        player.do("menu")
    assert (player.page.panel, player.page.notice, player.playable) == (None, UNEXPECTED, ["0"])


def test_a_screen_that_cannot_be_drawn_gives_way_and_its_game_is_kept(visit, monkeypatch):
    player = visit(GAME)
    with monkeypatch.context() as patch:
        patch.setattr(PlayingScreen, "scene", broken)
        with pytest.raises(ZeroDivisionError):
            player.step()
    assert (player.page.state, player.page.notice) == ("setup", UNEXPECTED)
    assert len(player.reloaded().record.moves) == 1


def test_an_error_in_the_devices_drawing_is_told_too(visit):
    player = visit(GAME)
    draw = player.device.draw
    player.device.draw = lambda page: broken() if page.screen else draw(page)
    with pytest.raises(ZeroDivisionError):
        player.step()
    assert player.page.notice == UNEXPECTED
