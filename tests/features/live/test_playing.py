"""A game between devices, through the real screens."""

import json

import pytest

from app.features.live.screens.game import CARD_GAP
from app.features.live.table.messages import Message
from engine import Record
from tests.app.player import File, pick_face
from tests.features.live.room import invitation, seed

MATCH = invitation("way=choice&seats=human-human&deals=2&dealer=1")


def texts_in(scene):
    for value in scene:
        if isinstance(value, tuple):
            yield from texts_in(value)
        elif isinstance(value, str):
            yield value


@pytest.mark.parametrize(
    "settings",
    [
        "way=classic&seats=human-human&house=ace-royal",
        "way=choice&seats=human-hard-human&deals=1",
        "way=choice&seats=human-human-human-human&deals=2",
    ],
)
def test_a_match_is_one_game_that_each_counts_once_for_their_own_seat(room, settings):
    guests = room.seat(invitation(settings), "ABCD"[: settings.count("human")])
    room.play()
    [record] = {guest.record for guest in guests}
    assert (record.seed, record.is_finished) == (seed(0), True)
    for guest, seat in zip(guests, record.people, strict=True):
        again = room.reload(guest)
        assert again.page.state == "match-over"
        again.do("leave")
        again.do("arrive", invitation(settings))
        assert again.page.state == "match-over"
        assert again.counted() == [[record.replay().scores[seat]]]


def test_each_sees_only_their_own_hand_and_nothing_tells_the_seed_until_the_end(room):
    guests = room.seat(MATCH)
    for seat, guest in enumerate(guests):
        assert guest.screen.seats[seat].edge == "near"
        hidden = set(map(str, guest.table.record.replay().deal.piles[1 - seat]))
        assert hidden.isdisjoint(text for page in guest.device.pages for text in texts_in(page))
    room.play(50)
    assert (guests[0].page.state, guests[0].buttons) == ("deal-over", ["talk.open", "share"])
    room.play(49)
    for guest in guests:
        assert (guest.buttons, guest.game.link) == (["talk.open"], None)
        guest.do("transfer")
        guest.do("export")
        guest.do("close")
        told = [guest.link(), *guest.device.store.values(), *guest.device.downloads.values()]
        assert seed(0) not in repr([told, guest.device.pages])
    room.play()
    assert guests[0].buttons == ["talk.open", "review.open", "replay", "share"]
    guests[0].do("replay")
    assert Record.from_link(guests[0].page.fragment) == guests[1].record


def test_the_status_line_says_whose_turn_it_is_who_is_away_and_how_we_are_connected(room):
    anna, boris = room.seat()
    room.wait(1)
    assert [guest.whose_turn[0].text for guest in (anna, boris)] == ["Your turn", "Anna to play"]
    assert anna.status == boris.status == "Connected"
    room.run(boris.device.network.go_down)
    assert (anna.status, anna.screen.seats[1].mark) == ("Away: Boris", "away")
    assert (boris.status, boris.screen.seats[0].mark) == ("Connecting…", "")
    room.wait(3.5)
    assert boris.status == "No connection: send the link"
    boris.device.network.is_up = True
    room.wait(3)
    assert anna.status == boris.status == "Connected"


def test_a_hidden_tab_announces_its_turn_once_even_behind_a_score_sheet(room):
    anna, boris = room.seat(MATCH)
    boris.device.is_hidden = True
    assert (anna.page.title, boris.page.title) == ("", "")
    room.play(1)
    room.wait(0.5)
    assert (boris.page.title, boris.device.sounds) == ("Your turn", ["turn"])
    boris.device.is_hidden = False
    boris.do("redraw")
    assert boris.page.title == ""
    room.play(49)
    anna.device.is_hidden = True
    boris.do("continue")
    boris.step()
    room.wait(0.5)
    assert (anna.page.state, anna.page.title) == ("deal-over", "Your turn")
    assert (anna.device.sounds[-1:], boris.device.sounds.count("turn")) == (["turn"], 1)


def test_cards_that_came_during_a_dialog_are_shown_one_by_one_with_their_trick(room):
    text = invitation("way=classic&seats=human-easy-human-easy&deals=1&dealer=0")
    anna, boris = room.open(text, speed="normal").sit(), room.open(text).sit()
    boris.step()
    room.wait(2)
    anna.step()
    anna.do("menu")
    boris.step()
    assert (len(anna.table.moves), len(anna.laid)) == (7, 4)
    anna.do("close")
    room.wait(CARD_GAP + 1)
    assert len(anna.laid) == 5
    room.wait(1)
    assert len(anna.laid) < 3
    room.wait(2)
    assert (len(anna.laid), anna.playable) == (2, ["0"])


def test_a_score_sheet_stays_until_it_is_closed_even_over_a_reload(room):
    anna, boris = room.seat(MATCH)
    room.play(50)
    boris.do("continue")
    boris.step()
    anna = room.reload(anna)
    assert anna.page.state == "deal-over"
    anna.do("continue")
    assert (len(anna.laid), len(anna.playable)) == (1, 26)


def test_a_long_backlog_is_skipped_up_to_the_last_score_sheet(room):
    anna, _boris = room.seat(MATCH)
    idle = room.open(beside=anna, speed="normal", relays=[])
    room.guests.remove(idle)
    room.play(63)
    drawn = len(idle.device.pages)
    idle.do("redraw")
    room.wait(CARD_GAP + 3)
    assert idle.page.state == "deal-over"
    idle.do("continue")
    room.wait(CARD_GAP)
    assert idle.game.view().cards_laid == 63
    assert len(idle.device.pages) - drawn < 20


def test_a_card_waits_on_the_relay_for_someone_who_has_left_for_the_night(room):
    anna, boris = room.seat()
    boris.do("back")
    anna.step()
    anna.do("back")
    assert [each.name for each in boris.tables[0].players] == ["Anna", "Boris"]
    boris.open_row()
    assert (len(boris.laid), len(boris.playable)) == (1, 26)


def test_leaving_asks_nothing_and_keeps_one_connection(room):
    anna, boris = room.seat()
    anna.do("leave")
    assert (anna.page.state, boris.status, len(room.relays[0].connections)) == (
        "setup",
        "Away: Anna",
        2,
    )


def test_an_absent_players_seat_goes_to_a_bot_and_back_and_everyone_is_told(room):
    text = invitation("way=choice&seats=human-human-human&deals=1&dealer=2")
    anna, boris, vera = room.seat(text, ["Anna", "Boris", "Vera"])
    assert anna.offers() == []
    boris.switch_off()
    assert anna.offers() == [("live.give_to_bot", 1)]
    anna.give_to_bot(1)
    assert anna.page.notice == vera.page.notice == "A bot now plays for Boris."
    room.play(20)
    boris = room.open(beside=boris)
    assert (boris.page.state, boris.screen.headline) == ("lobby", "A bot is playing for you")
    boris.do(boris.screen.next_step.action, boris.screen.next_step.value)
    assert boris.game.view().cards_laid == len(anna.table.moves)
    assert vera.page.notice == "Boris now plays in place of the bot."
    room.wait(5)
    room.play(3)
    assert vera.page.notice == ""


def test_a_seat_moves_to_another_device_and_the_game_counts_wherever_a_card_was_laid(room):
    anna, boris = room.seat()
    room.play(7)
    tablet = room.open(invitation())
    assert tablet.offers() == [("live.take_over", 0), ("live.take_over", 1)]
    tablet.take_over(1)
    assert anna.page.notice == "Boris now plays from another device."
    assert (boris.page.state, "another device" in boris.page.notice) == ("lobby", True)
    room.play()
    assert [len(guest.counted()) for guest in (anna, boris, tablet)] == [1, 1, 1]


def test_anyone_deals_a_rematch_at_once_and_the_others_join_when_they_like(room):
    anna, boris = room.seat()
    room.play()
    anna.do("continue")
    assert anna.page.state == "playing"
    anna.go_home()
    for guest in (boris, boris := room.reload(boris)):
        assert (guest.page.state, guest.screen.next_step) == ("match-over", "Join the rematch")
        assert guest.notes[0] == "Anna has dealt the next game."
    boris.do("continue")
    boris.step()
    anna.open_row()
    assert len(anna.laid) == 1
    room.play()
    assert (anna.record.seed, anna.record.dealer) == (seed(1), 0)
    assert anna.page_of("Anna").games == 2


def test_rematches_at_a_table_keep_one_running_score_on_every_device(room):
    anna, boris = room.seat()
    wins = [0, 0]
    for game in range(3):
        for guest in (anna, boris) if game else ():
            guest.do("continue")
        anna = room.reload(anna)
        room.play()
        first, second = anna.record.replay().scores
        wins = [wins[0] + (first > second), wins[1] + (second > first)]
    assert anna.screen.running_score == boris.screen.running_score == "{} : {}".format(*wins)
    assert sum(wins) == 3


def test_a_finished_game_keeps_its_players_when_a_bot_sits_down_for_the_rematch(room):
    anna, boris = room.seat()
    room.play()
    boris.switch_off()
    anna.give_to_bot(1, "medium")
    anna.do("continue")
    room.play()
    assert [each.name for each in anna.page_of("Anna").rivalries] == ["Boris", "Wolf"]


def test_the_link_of_an_archived_table_does_not_deal_its_first_game_again(room):
    anna, boris = room.seat()
    room.play()
    for guest in (anna, boris):
        guest.do("leave")
    room.run(room.relays[0].restart_empty)
    assert anna.games.in_store() == []
    anna.do("arrive", invitation())
    assert anna.page.state == "match-over"


def test_two_tabs_of_one_device_share_a_seat_and_one_save(room):
    anna, boris = room.seat()
    second = room.open(invitation(), beside=anna)
    second.step()
    assert len(anna.laid) == len(boris.laid) == 1
    second.do("back")
    room.wait(1)
    assert (boris.status, len(room.relays[0].states)) == ("Connected", 2)
    assert len(anna.documents) == 1


def test_with_no_relay_a_stale_tab_shows_the_other_tabs_card_and_lays_none(room):
    anna, _boris = room.seat()
    second = room.open(beside=anna, relays=[])
    anna.step()
    second.do("lay", second.playable[-1])
    assert second.table == anna.table
    assert [card.code for card in second.laid] == [card.code for card in anna.laid]


def test_with_full_storage_the_game_survives_a_reload_in_its_tab(room):
    anna = room.open(invitation())
    anna.device.store.is_full = True
    anna.sit("Anna")
    room.open(invitation()).sit("Boris")
    room.play(3)
    room.relays[0].is_up = False
    again = type(anna)(room.loop, anna.page.fragment, anna.device)
    assert (again.game.held_seats, len(again.laid)) == ((0,), 3)


def test_the_exports_of_both_players_hold_one_game(room):
    anna, boris = room.seat()
    exports = []
    for cards in (9, None):
        room.play(cards)
        exports += [anna.export(), boris.export()]
    third = room.open(is_up=False)
    for texts, state in ((exports[:2], "waiting"), (exports, "over"), (exports[::-1], "over")):
        for text in texts:
            third.do("transfer")
            third.do("import", file=File(text))
        assert [row.state for row in third.tables] == [state]
    assert list(map(len, third.counted())) == [2]


def test_a_game_at_a_table_counts_for_this_devices_person_against_the_other(room):
    anna, _boris = room.seat()
    room.play()
    own, other = anna.record.replay().scores
    anna.do("people.open")
    assert [row.name for row in anna.page.panel.rows] == ["Anna"]
    anna.do("people.open_person", anna.controller.people.find("Anna").id)
    [rivalry] = anna.page.panel.rivalries
    assert (rivalry.name, rivalry.score) == ("Boris", f"{own > other:d} : {own < other:d}")


def test_each_sees_the_face_that_the_other_picked_even_after_a_reload(room):
    anna = room.open(invitation())
    anna.run(lambda: pick_face(anna.controller.people, "Anna", "princess"))
    anna.sit("Anna")
    boris = room.open(invitation()).sit("Boris")
    for guest in (anna, boris, room.reload(boris)):
        assert guest.screen.seats[0].avatar == "princess"


def test_a_face_that_this_release_lacks_is_passed_over_and_the_rest_keep_their_seats():
    fields = json.loads(Message("1", "a").to_bytes()) | {"faces": ['x"]', "girl", "boy"]}
    assert Message.from_bytes(json.dumps(fields).encode()).faces == ("", "girl", "boy")


def test_a_name_and_a_face_can_be_changed_in_play_and_a_save_keeps_its_names(room):
    anna, boris = room.seat()
    room.play(3)
    for name, face in (("Борис", "ghost"), ("Bob", "alien")):
        boris.do("share")
        assert [row.can_rename for row in boris.page.panel.seats] == [False, True]
        boris.do("live.rename", "1")
        boris.do("save_person", form={"name": name, "avatar": face})
        if anna.page.state == "playing":
            assert (anna.screen.seats[1].name, anna.screen.seats[1].avatar) == (name, face)
            room.play()
    assert anna.all_games()[0].record.names == ("Anna", "Борис")
    anna.do("continue")
    assert (anna.screen.seats[1].name, anna.screen.seats[1].avatar) == ("Bob", "alien")


def test_someone_who_is_renamed_in_people_plays_the_rematch_under_the_new_name(room):
    anna, boris = room.seat()
    room.play()
    people = boris.controller.people
    boris.run(lambda: people.rename(people.find("Boris"), "Bob"))
    for guest in (boris, anna):
        guest.do("continue")
    assert anna.screen.seats[1].name == boris.screen.seats[1].name == "Bob"


def test_the_screen_stays_awake_from_sitting_down_while_others_are_there_for_ten_idle_minutes(room):
    anna = room.open(invitation())
    assert not anna.page.stays_awake
    anna.do("live.sit", form={"name": "Anna"})
    assert anna.page.stays_awake
    boris = room.open(invitation()).sit("Boris")
    anna.do("menu")
    room.wait(580)
    assert anna.page.stays_awake
    room.wait(40)
    assert not anna.page.stays_awake
    anna.do("close")
    anna.step()
    assert (anna.page.stays_awake, boris.page.stays_awake) == (True, True)
    boris.go_home()
    assert (anna.page.stays_awake, boris.page.stays_awake) == (False, False)


def test_a_stale_tab_does_not_play_on_in_a_game_that_another_has_archived(room):
    anna, boris = room.seat()
    frozen = room.open(beside=anna, relays=[])
    room.guests.remove(frozen)
    room.play()
    anna.do("leave")
    frozen.step()
    assert (frozen.record, len(anna.all_games())) == (boris.record, 1)


def test_a_player_who_watches_the_replay_stays_at_the_table_and_comes_back_to_the_result(room):
    anna, boris = room.seat()
    room.play()
    anna.do("replay")
    room.wait(200)
    assert (anna.page.state, boris.live.away_seats) == ("replay", ())
    boris.do("continue")
    room.wait(1)
    assert (anna.page.state, anna.table.game) == ("replay", 1)
    anna.do("back")
    assert (anna.page.state, anna.screen.next_step) == ("match-over", "Join the rematch")
    assert len(anna.device.network.connections) == 1


def test_a_game_that_starts_behind_a_puzzle_is_there_when_its_player_comes_back(room):
    host = room.host()
    text = host.link()
    host.do("puzzles.solve", "mixed")
    room.open(text).sit("Boris")
    room.wait(1)
    assert "puzzle=" in host.page.fragment
    host.do("back")
    assert len(host.playable) == 26


def test_the_deal_goes_on_round_the_table_and_the_score_follows(room):
    guests, dealers = room.seat(invitation("seats=human-human&deals=2&dealer=0")), []
    for _ in range(3):
        room.play()
        dealers += [deal.dealer for deal in guests[0].record.replay().deals]
        scores = {guest.screen.running_score for guest in guests}
        for guest in guests:
            guest.do("continue")
    assert (dealers, len(scores)) == ([0, 1] * 3, 1)
    assert [len(guest.recent_games()) for guest in guests] == [3, 3]
