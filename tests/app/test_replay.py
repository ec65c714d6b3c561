"""Watching a finished game, button by button."""

import pytest

from tests.games import played

FINISHED = played("way=choice&seats=human-easy&seed=abc&deals=2")


@pytest.fixture
def player(visit):
    return visit(FINISHED.to_link())


def position(player):
    return player.screen.controls.position


def test_a_replay_steps_scrubs_and_plays_and_stores_nothing(player):
    assert tuple(seat.score for seat in player.screen.seats) == FINISHED.replay().scores
    assert player.remarks.moments[0].text == "Player wins the match"
    player.do("seek", "53")
    player.do("step", "-1")
    assert [card.code for card in player.laid] == list(map(str, FINISHED.moves[50:52]))
    player.do("autoplay")
    while player.device.is_asleep:
        player.wait()
    assert (player.screen.controls.position, len(player.device.waits)) == (100, 48 + 10)
    assert player.reloaded().page.state == "replay"
    player.do("leave")
    assert (player.device.store, player.device.archive.texts, player.page.fragment) == ({}, {}, "")


def test_playing_on_from_a_replay_is_assisted(player):
    player.do("seek", "12")
    player.do("play_on")
    assert (player.page.state, player.record.moves) == ("playing", FINISHED.moves[:12])
    assert player.save.assisted


def test_the_arrows_and_the_slider_stop_at_both_ends(player):
    presses = [("step", "1"), ("step", "-1"), ("seek", "-5"), ("step", "-1"), ("step", "1")]
    reached = []
    for press in [*presses, ("seek", "999")]:
        player.do(*press)
        reached.append(position(player))
    assert reached == [100, 99, 0, 0, 1, 100]


def test_watch_starts_from_the_first_card_and_becomes_pause(player):
    player.do("autoplay")
    assert (position(player), player.screen.controls.label) == (0, "Pause")
    assert player.page.stays_awake
    for _ in range(7):
        player.wait()
    assert player.device.waits == [0.7] * 5 + [0.4, 1.5, 0.7]
    player.do("autoplay")
    assert (position(player), player.screen.controls.label) == (6, "Watch")
    assert not player.device.is_asleep


@pytest.mark.parametrize("press", [("step", "1"), ("seek", "1")])
def test_a_step_or_the_slider_stops_the_watching(player, press):
    player.do("autoplay")
    player.do(*press)
    assert (position(player), player.device.is_asleep) == (1, False)


def test_there_is_nothing_to_play_on_from_at_the_end(player):
    assert player.screen.tools[-1].unavailable
    player.do("play_on")
    assert (player.page.state, player.device.store) == ("replay", {})


def test_the_hand_and_the_tricks_are_those_of_the_card_on_show(player):
    player.do("seek", "61")
    deal = FINISHED.with_moves(FINISHED.moves[:61]).replay().deal
    held = [slot.code for slot in player.screen.hand.slots if slot.code]
    assert (held, player.playable) == (list(map(str, deal.legal_cards())), [])
    player.do("tricks")
    shown = [card.code for row in player.page.panel.sheet.rows for card in row.cards]
    assert shown == list(map(str, FINISHED.moves[50:60]))
