"""Tables on the first screen: whose turn it is, their names and past games, and their removal."""

from datetime import timedelta
from random import Random

import pytest

from tests.app.player import File
from tests.features.live.room import SECRET, invitation, table_of


def states(guest):
    return [row.state for row in guest.tables]


def lay(guest):
    guest.do("lay", guest.playable[0])
    guest.device.room.wait(1)


def open_table(guest, row=0):
    guest.do("live.open_table", guest.tables[row].key)
    guest.device.room.wait(2)


def remove_table(guest):
    guest.do("live.table_options", guest.tables[0].key)
    guest.do("live.ask_to_remove")
    guest.do("yes")
    guest.device.room.wait(3)


def numbered(number):
    return invitation().replace(SECRET, f"{SECRET}{number:02}")


def test_a_row_shows_the_players_and_follows_the_cards_unseen(room):
    anna, boris = room.seat()
    room.play(cards=10)
    scores = tuple(seat.score for seat in anna.screen.seats)
    boris.go_home()
    [row] = boris.tables
    assert [(p.name, p.points) for p in row.players] == list(
        zip(("Anna", "Boris"), scores, strict=True)
    )
    assert (row.state, row.status, len(boris.page.shortcuts.games)) == (
        "waiting",
        "Anna to play",
        1,
    )
    assert row.players[0].avatar == anna.screen.seats[0].avatar
    said = len(room.relays[0].log)
    lay(anna)
    room.wait(100)
    assert (states(boris), boris.tables[0].status) == (["turn"], "Your turn")
    assert {sender for sender, _message in room.relays[0].log[said:]} == {anna.snapshot.device}
    assert anna.status == "Away: Boris"
    open_table(boris)
    assert (len(boris.table.moves), bool(boris.playable)) == (11, True)


def test_the_list_is_right_after_waking_and_after_a_reload_with_no_relay(room):
    anna, boris = room.seat()
    boris.go_home()
    boris.device.network.go_silent()
    lay(anna)
    assert states(boris) == ["waiting"]
    boris.do("reconnect")
    assert states(boris) == ["turn"]
    room.relays[0].stop()
    boris = room.reload(boris)
    assert states(boris) == ["turn"]
    open_table(boris)
    assert boris.playable


def test_a_finished_table_lasts_and_opens_the_game_that_the_other_has_dealt(room):
    anna, boris = room.seat()
    room.play()
    anna.go_home()
    anna = room.reload(anna)
    assert (states(anna), anna.games.in_store()) == (["over"], [])
    boris.do("continue")
    lay(boris)
    assert states(anna) == ["turn"]
    assert anna.tables[0].detail.split("won")[1].split() == [
        *" : ".join(map(str, boris.table.wins)).split()
    ]
    open_table(anna)
    assert (anna.page.state, anna.table.game, bool(anna.playable)) == ("playing", 1, True)


def test_a_table_is_renamed_here_and_lists_its_past_games(room):
    anna, boris = room.seat()
    room.play()
    scores = tuple(each.total for each in anna.screen.standings)
    anna.go_home()
    anna.do("live.table_options", anna.tables[0].key)
    [game] = anna.page.panel.games.rows
    assert tuple(player.points for player in game.players) == scores
    assert sum(player.points for player in anna.page.panel.wins) == 1
    anna.do("open_game", game.key)
    assert anna.page.state == "replay"
    anna.do("back")
    anna.do("live.name_table", form={"name": " <b>Sundays "})
    boris.go_home()
    assert [room.reload(each).tables[0].name for each in (anna, boris)] == ["<b>Sundays", ""]


def test_a_removed_table_keeps_the_ending_that_was_only_heard_and_comes_back_by_its_link(room):
    anna, boris = room.seat()
    room.play(cards=49)
    anna.go_home()
    lay(boris)
    assert states(anna) == ["over"]
    remove_table(anna)
    assert anna.tables == room.reload(anna).tables == []
    anna = room.guests[-1]
    assert (len(anna.recent_games()), boris.table.seats[0].has_left) == (1, True)
    assert room.relays[0].subscriptions == []
    anna.do("arrive", invitation())
    room.wait(2)
    anna.go_home()
    assert states(anna) == ["over"]


def test_turns_come_first_over_one_connection_and_a_quiet_table_is_not_listened_to(room):
    anna = room.open()
    assert anna.device.network.subscriptions == []
    for number in range(5):
        anna.do("arrive", numbered(number))
        anna.sit("Anna")
        boris = room.open(numbered(number)).sit(f"Boris {number}")
        room.wait(2)
        if number % 2 == 0:
            lay(anna)
        boris.switch_off()
    anna.go_home()
    assert states(anna) == ["turn"] * 2 + ["waiting"] * 3
    assert [len(each.topics) for each in room.relays[0].subscriptions] == [5]
    anna.do("menu")
    anna.do("close")
    assert len(anna.device.network.subscriptions) == 1
    anna.device.time += timedelta(days=31)
    anna = room.reload(anna)
    assert (len(anna.tables), anna.device.network.subscriptions) == (5, [])


def test_a_persons_page_offers_the_table(room):
    anna, _boris = room.seat()
    room.play()
    anna.go_home()
    anna.do("people.open")
    anna.do("people.open_person", anna.controller.people.find("Anna").id)
    button = anna.page.panel.buttons[-1]
    assert button.label == "Table: Anna and Boris"
    anna.do(button.action, button.value)
    assert (anna.page.state, anna.page.panel) == ("match-over", None)


def test_an_export_carries_a_tables_name_and_spoilt_notes_cost_no_table(room):
    anna, _boris = room.seat()
    anna.go_home()
    anna.do("live.table_options", key := anna.tables[0].key)
    anna.do("live.name_table", form={"name": "Sundays"})
    for action in ("transfer", "export", "close"):
        anna.do(action)
    tablet = room.open()
    tablet.do("transfer")
    tablet.do("import", file=File(anna.device.downloads.popitem()[1]))
    tablet.do("close")
    assert [(row.name, row.status) for row in tablet.tables] == [
        ("Sundays", "You have no seat here")
    ]
    for text in ("{", "[]", f'{{"{key}": 3}}', f'{{"{key}": {{"link": "#v=2&table=x"}}}}'):
        anna.device.store["data:live"] = text
        anna = room.reload(anna)
        assert states(anna) == ["turn"]


@pytest.mark.parametrize("is_at_table", [True, False])
def test_only_a_player_who_has_asked_is_notified_and_only_while_hidden(room, is_at_table):
    anna, boris = room.seat()
    notifications = boris.device.notifications
    for asks, is_hidden, shown in ((False, True, 0), (True, False, 0), (False, True, 1)):
        if asks:
            assert notifications.questions == 0
            for action in ("share", "live.notify", "close"):
                boris.do(action)
        if not is_at_table:
            boris.go_home()
        boris.device.is_hidden = is_hidden
        lay(anna)
        room.wait(2)
        assert notifications.shown == [("Your turn", "Anna and Boris")] * shown
        assert boris.page.title == ("Your turn" if is_hidden else "")
        boris.device.is_hidden = False
        if not is_at_table:
            open_table(boris)
        lay(boris)


def test_a_hidden_first_screen_does_not_call_someone_who_is_at_the_table_in_another_tab(room):
    anna, boris = room.seat()
    behind = room.open(beside=boris)
    behind.go_home()
    behind.device.is_hidden = True
    lay(anna)
    room.wait(3)
    assert (states(behind), behind.device.sounds) == (["turn"], [])


def test_a_refused_permission_is_said_and_leaves_the_switch_off(room):
    anna, _boris = room.seat()
    anna.device.notifications.answer = "denied"
    anna.do("share")
    anna.do("live.notify")
    assert not anna.page.panel.notify.is_on
    assert "not allowed" in anna.page.panel_notice.text


def test_remind_is_offered_while_the_awaited_player_is_away(room):
    anna, boris = room.seat()
    boris.go_home()
    assert not anna.screen.controls.can_remind
    lay(anna)
    assert anna.screen.controls.can_remind
    anna.do("live.remind")
    sentence, link = anna.device.clipboard.split("\n")
    assert (sentence, table_of(link)) == ("Boris, it’s your turn in Poker Drunkard!", anna.table)
    assert anna.page.notice.startswith("Copied")
    anna.device.can_copy = False
    anna.do("live.remind")
    assert (anna.page.panel.invitation.link, "won’t copy" in anna.page.panel_notice.text) == (
        link,
        True,
    )


@pytest.mark.parametrize("seed", range(4))
def test_whatever_players_do_a_connected_first_screen_tells_whose_turn_it_is(room, seed):
    random, players = Random(seed), room.seat(invitation("seats=human-human&deals=1&dealer=1"))
    room.play(cards=40)
    truth = players[0].table
    for _ in range(60):
        player = players[seat := random.randrange(2)]
        step = random.choice(["go on"] * 4 + ["back", "reload", "old link", "wake"])
        if step == "reload":
            players[seat] = room.reload(player)
        elif step == "old link":
            player.do("arrive", invitation("seats=human-human&deals=1&dealer=1"))
        elif step == "wake":
            player.do("reconnect")
        elif player.page.state == "setup":
            open_table(player)
        elif step == "back":
            player.go_home()
        elif player.playable:
            lay(player)
        elif player.page.state == "match-over":
            player.do("continue")
        room.wait(3)
        truth = next((each.table for each in players if each.page.state != "setup"), truth)
        for seat, player in enumerate(players):
            expected = "over" if truth.is_finished else "turn" if truth.turn == seat else "waiting"
            assert player.page.state != "setup" or states(player) == [expected]
