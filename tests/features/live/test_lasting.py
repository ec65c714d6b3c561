"""Tables on the first screen: whose turn it is, their names and past games, and their removal."""

import json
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
    lay(anna)
    room.wait(100)
    assert (states(boris), boris.tables[0].status) == (["turn"], "Your turn")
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
    room.wait(4)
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
    assert "won {} : {}".format(*boris.table.results.score()) in " ".join(
        anna.tables[0].detail.split()
    )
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
    anna.remove_table()
    assert anna.tables == room.reload(anna).tables == []
    anna = room.guests[-1]
    assert (len(anna.recent_games()), boris.table.seats[0].has_left) == (1, True)
    assert len(room.relays[0].connections) == 1
    anna.do("arrive", invitation())
    room.wait(2)
    anna.go_home()
    assert states(anna) == ["over"]


def sit_at_tables(room, count):
    """Anna has laid a card at each table with an even number, and its other player has gone."""
    anna = room.open()
    for number in range(count):
        anna.do("arrive", numbered(number))
        anna.sit("Anna")
        boris = room.open(numbered(number)).sit(f"Boris {number}")
        if number % 2 == 0:
            lay(anna)
        boris.switch_off()
    anna.go_home()
    return anna


def test_the_longest_wait_comes_first_and_each_row_has_its_trick_and_its_age(room):
    assert room.open().device.network.tries == []
    anna = sit_at_tables(room, 5)
    assert [row.players[1].name[-1] for row in anna.tables] == list("13420")
    assert states(anna) == ["turn"] * 2 + ["waiting"] * 3
    anna.device.time += timedelta(days=40)
    anna = room.reload(anna)
    assert " ".join(anna.tables[0].detail.split()) == "Choice · Trick 1/10 · 40 days ago"
    assert [len(each.topics) for each in anna.device.network.connections] == [5]
    assert anna.device.notifications.badge == 2


def test_a_relays_limit_is_kept_with_the_awaiting_tables_first_and_the_rest_say_so(room):
    anna, [relay] = sit_at_tables(room, 13), room.relays
    relay.most_subscriptions = 10
    anna = room.reload(anna)
    room.wait(100)
    unfollowed = ["Not followed" in row.warning for row in anna.tables]
    assert (unfollowed, relay.refusals) == ([False] * 10 + [True] * 3, 1)
    assert states(anna)[:6] == ["turn"] * 6
    open_table(anna, row=-1)
    assert anna.status == "Away: Boris 0"


def test_a_relay_that_refuses_every_subscription_is_not_taken_for_a_connection(room):
    room.relays[0].most_subscriptions = 0
    anna = room.open(invitation())
    room.wait(60)
    anna.do("share")
    assert anna.page.panel.status == "No connection"
    assert anna.page.panel.relays == (("relay.example:8084", "no answer", "bad"),)
    assert room.relays[0].refusals < 15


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
    assert [(r.name, r.warning) for r in tablet.tables] == [("Sundays", "You have no seat here")]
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
    room.wait(6)
    assert anna.page.notice == ""
    anna.device.can_copy = False
    anna.do("live.remind")
    assert (anna.page.panel.link, "won’t copy" in anna.page.panel_notice.text) == (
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


def test_a_card_that_was_laid_with_no_connection_says_so_on_its_row_and_then_goes_out(room):
    anna, boris = room.seat()
    boris.go_home()
    room.run(anna.device.network.go_down)
    room.wait(4)
    lay(anna)
    assert (anna.screen.controls.delivery, anna.status) == ("unsent", "No connection: not sent")
    anna.go_home()
    anna.switch_off()
    anna = room.open(beside=anna, is_up=False)
    [row] = anna.tables
    assert (row.delivery, row.warning) == ("unsent", "Your card hasn’t gone out yet")
    anna.device.network.is_up = True
    room.wait(2)
    assert (states(anna), anna.tables[0].delivery, states(boris)) == (["waiting"], "seen", ["turn"])


def test_delivery_goes_from_sent_to_seen_though_the_two_are_never_online_together(room):
    anna, boris = room.seat()
    boris.switch_off()
    lay(anna)
    anna.go_home()
    [row] = anna.tables
    assert (row.delivery, row.ticks.label, row.can_remind) == ("sent", "Sent", True)
    anna.do("live.remind_at", row.key)
    assert anna.device.clipboard.startswith("Boris, it’s your turn")
    anna.switch_off()
    room.open(beside=boris).switch_off()
    [row] = room.open(beside=anna).tables
    assert (row.delivery, row.ticks.label, row.can_remind) == ("seen", "Seen", False)


def test_remind_comes_when_a_card_stays_unseen_by_someone_who_seems_to_be_there(room):
    anna, boris = room.seat()
    boris.device.network.go_silent()
    anna.step()
    assert (anna.screen.controls.delivery, anna.screen.controls.can_remind) == ("sent", False)
    room.wait(2)
    assert (anna.status, anna.screen.controls.can_remind) == ("Connected", True)


@pytest.mark.parametrize("screen", ["", "#way=classic&seed=abc"])
def test_a_card_that_a_relay_has_forgotten_is_published_again_from_any_screen(room, screen):
    anna, boris = room.seat()
    boris.go_home()
    boris.switch_off()
    lay(anna)
    anna.go_home()
    anna.do("arrive", screen)
    room.run(room.relays[0].restart_empty)
    room.wait(3)
    anna.switch_off()
    assert states(room.open(beside=boris)) == ["turn"]


def test_a_last_card_that_is_heard_on_the_first_screen_is_announced_and_counts_at_once(room):
    anna, boris = room.seat()
    room.play(cards=49)
    anna.go_home()
    lay(boris)
    assert anna.page.notice == f"Anna and Boris — {anna.tables[0].status}"
    assert anna.tables[0].status in ("You won", "Boris won")
    [game] = json.loads(anna.export())["games"]
    assert ("ended" in game, game["own_seats"], len(anna.counted())) == (True, [0], 1)
    assert anna.open_row().page.state == "match-over"


def test_a_game_ends_though_only_bots_have_cards_left_and_nobody_is_at_the_table(room):
    text = invitation("seats=human-human-easy&deals=1&dealer=0")
    anna, boris = room.seat(text)
    room.play(cards=45)
    while anna.table.turns[len(anna.table.moves) + 1 :] != (2,):
        room.play(cards=1)
    last, other = (anna, boris) if anna.playable else (boris, anna)
    other.go_home()
    last.set_speed("normal")
    last.do("lay", last.playable[0])
    last.do("back")
    room.wait(3)
    assert states(anna) == states(boris) == ["over"]


def test_any_table_calls_on_any_screen_until_its_card_is_laid(room):
    anna, boris = room.seat()
    boris.do("arrive", "#way=classic&seed=abc")
    lay(anna)
    assert (boris.page.notice, boris.device.sounds[-1]) == ("Anna and Boris — Your turn", "turn")
    assert anna.status == "Away: Boris"
    boris.do(boris.page.notice_button.action)
    assert (len(boris.playable), boris.page.notice) == (26, "")


def test_two_tabs_ring_once_and_the_notification_opens_its_table_and_goes_with_its_turn(room):
    anna, boris = room.seat()
    for action in ("share", "live.notify", "close", "back"):
        boris.do(action)
    second = room.open(beside=boris)
    second.device.notifications.permission = "granted"
    boris.device.is_hidden = second.device.is_hidden = True
    lay(anna)
    second.do("redraw")
    room.wait(1)
    assert boris.device.sounds + second.device.sounds == ["turn"]
    [link] = boris.device.notifications.on_show.values()
    assert (boris.device.notifications.badge, boris.page.title) == (1, "Your turn")
    lay(room.open(link).take_over(1))
    assert (boris.device.notifications.on_show, boris.device.notifications.badge) == ({}, 0)


def test_after_an_import_one_tap_takes_back_every_seat_and_asks_where_the_old_device_is(room):
    phone = sit_at_tables(room, 3)
    tablet = room.open()
    tablet.do("transfer")
    tablet.do("import", file=File(phone.export()))
    assert "Tables updated: 3." in tablet.page.panel.report
    tablet.do("close")
    phone.open_row()
    assert tablet.page.shortcuts.games[0].key == "seats"
    tablet.do("live.take_seats")
    room.wait(3)
    assert sorted(row.warning for row in tablet.tables) == ["", "", "Waiting to hear from Anna"]
    phone.do("yes")
    assert states(tablet) == ["turn", "waiting", "waiting"]
    assert len(tablet.page.shortcuts.games) == 3
    phone.go_home()
    assert {row.warning for row in phone.tables} == {"Your seat is now played from another device."}


def test_a_removed_table_stays_removed_though_a_second_tab_has_it_open(room):
    anna, boris = room.seat()
    room.play()
    second = room.open(beside=anna, relays=[])
    anna.remove_table()
    boris.do("continue")
    second.do("continue")
    room.wait(2)
    assert (second.page.state, second.page.notice) == ("setup", "The table has been removed.")
    assert anna.tables == second.tables == room.reload(anna).tables == []


def test_the_others_are_told_of_a_removal_whenever_a_connection_comes(room):
    anna, boris = room.seat()
    room.run(anna.device.network.go_down)
    anna.remove_table()
    anna = room.reload(anna)
    room.wait(3)
    assert boris.page.notice == "Anna has left the table."
    assert len(room.relays[0].connections) == 1
    anna.do("arrive", invitation())
    room.wait(2)
    assert (boris.page.notice, boris.status) == ("", "Connected")


def test_someone_who_has_only_sat_down_stays_among_the_people(room):
    anna, _boris = room.seat()
    anna.go_home()
    assert [person.name for person in room.reload(anna).controller.people.everyone()] == ["Anna"]


def test_an_installed_game_opens_a_pasted_link_from_its_first_screen(room):
    room.host("Boris")
    anna = room.open()
    assert not anna.page.shortcuts.is_installed
    anna.device.is_installed = True
    anna.do("redraw")
    assert anna.page.shortcuts.is_installed
    anna.do("paste")
    anna.do("open_link", form={"link": room.guests[0].link()})
    assert anna.screen.headline == "Boris invites you to play"


def test_an_ending_stays_announced_when_the_next_game_is_dealt_until_it_has_been_seen(room):
    anna, boris = room.seat()
    room.play(cards=49)
    anna.go_home()
    lay(boris)
    verdict = anna.tables[0].status
    room.wait(10)
    boris.do("continue")
    assert anna.page.notice.endswith(verdict)
    anna = room.reload(anna)
    assert anna.tables[0].warning == f"A game has ended. {verdict}"
    assert anna.open_row().page.state == "match-over"
    anna.go_home()
    assert (anna.tables[0].warning, anna.open_row().page.state) == ("", "playing")
