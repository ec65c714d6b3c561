"""What happens when someone leaves, loses their line or opens an old link."""

import pytest

from app.features.live.table.messages import Message
from tests.app.player import File
from tests.features.live.room import FakeRelay, table_of


def seat(room, *names, **options):
    """The host and the guests, and the invitation that was sent."""
    host = room.host(players=len(names) + 1, **options)
    text = host.link()
    guests = [room.open(text, **options).sit(name) for name in names]
    room.wait(1)
    return host, *guests, text


def lay_last_cards(guest, count=50):
    """Play unlike `Room.play`, which lays the first card in hand."""
    for _ in range(count):
        if guest.playable:
            guest.do("lay", guest.playable[-1])


def finish_with_a_stand_in(room, guest, other_seat):
    room.wait(1)
    guest.give_to_bot(other_seat)
    lay_last_cards(guest)
    return guest.record


def scores(guest):
    return tuple(standing.total for standing in guest.screen.standings)


def games_counted(guest):
    return len(guest.counted())


def test_a_player_who_returns_after_a_stand_in_has_finished_gets_the_result(room):
    anna, boris, _text = seat(room, "Boris")
    room.play(10)
    boris.switch_off()
    record = finish_with_a_stand_in(room, anna, 1)
    assert "Boris: a bot laid 20 cards." in anna.notes
    anna.do("leave")
    boris = room.open(beside=boris)
    assert (boris.page.state, boris.record, games_counted(boris)) == ("match-over", record, 1)
    assert "A bot laid 20 cards for you." in boris.notes
    boris.do("continue")
    assert (boris.table.game, len(boris.playable)) == (1, 26)


def test_a_stand_ins_cards_are_nobodys_accuracy(room):
    anna, boris, _text = seat(room, "Boris")
    room.play(10)
    boris.switch_off()
    finish_with_a_stand_in(room, anna, 1)
    boris = room.open(beside=boris)
    boris.do("review.open")
    review, layers = boris.screen.notes, []
    for card in (9, 11):
        boris.do("review.decision", str(card))
        layers.append(boris.screen.notes.verdict.split()[0])
    assert layers == ["You", "Bot"]
    boris.do("back")
    assert [f"{bar.percent}%" for bar in boris.page_of("Boris").trend.bars] == [review.accuracy]
    boris.do("close")
    friend = room.open(boris.game.link.to_text())
    friend.do("review.open")
    friend.do("review.seat", "1")
    assert friend.screen.notes.accuracy == review.accuracy


@pytest.mark.parametrize("first_to_meet", [0, 1])
def test_two_endings_are_both_kept_and_each_counts_for_whoever_played_it(room, first_to_meet):
    anna, boris, text = seat(room, "Boris")
    room.play(10)
    boris.switch_off()
    finish_with_a_stand_in(room, anna, 1)
    anna.switch_off()
    room.run(room.relays[0].restart_empty)
    boris = room.open(beside=boris)
    finish_with_a_stand_in(room, boris, 0)
    guests, results = [anna, boris], [scores(anna), scores(boris)]
    assert results[0] != results[1]
    boris.switch_off()
    for number in (first_to_meet, 1 - first_to_meet):
        guests[number] = room.open(text, beside=guests[number])
    room.wait(2)
    assert "ended in two ways" in guests[0].page.notice
    for number, guest in enumerate(guests):
        assert (scores(guest), "also ended another way" in guest.notes[0]) == (
            results[number],
            True,
        )
        guest.do("leave")
        assert guest.counted() == [[results[number][number]]]
        assert guest.recent_games() == sorted(results)


def test_whoever_missed_the_last_card_gets_the_game_after_rematches(room):
    anna, boris, _text = seat(room, "Boris")
    room.play()
    anna.do("continue")
    boris.do("continue")
    room.play(49)
    boris.switch_off()
    anna.step()
    record = anna.record
    anna.give_to_bot(1)
    for _ in range(3):
        anna.do("continue")
        lay_last_cards(anna)
    score = anna.screen.running_score
    anna.do("leave")
    boris = room.open(beside=boris)
    assert (boris.page.state, boris.record, boris.screen.running_score) == (
        "match-over",
        record,
        score,
    )
    assert games_counted(boris) == 2
    anna.do("arrive", boris.link())
    assert len(boris.recent_games()) == 5
    assert [ending.moves for ending in table_of(anna.link()).endings[:-1]] == [()] * 4


def test_a_card_arrives_though_its_player_has_left_and_the_others_line_was_silent(room):
    anna, boris, _text = seat(room, "Boris")
    room.wait(100)
    boris.device.network.go_silent()
    anna.step()
    room.wait(5)
    anna.go_home()
    assert boris.laid == ()
    room.wait(30)
    assert len(boris.laid) == 1


def test_a_device_that_is_cut_off_seats_no_bot_and_can_only_send_its_link(room):
    anna, boris, vera, _text = seat(room, "Boris", "Vera")
    room.play(4)
    room.run(anna.device.network.go_down)
    boris.step()
    vera.step()
    room.wait(4)
    table = anna.table
    assert anna.offers() == []
    anna.give_to_bot(1)
    assert (anna.table, "only while you are connected" in anna.page.notice) == (table, True)
    anna.do("share")
    assert "send your link" in anna.page.panel.invitation.advice.text
    anna.do("close")
    anna.device.network.is_up = True
    room.wait(10)
    assert anna.table.moves == boris.table.moves == vera.table.moves
    assert (len(anna.table.moves), len(anna.playable)) == (6, 15)


@pytest.mark.parametrize("by", ["another relay", "links"])
def test_one_who_is_alone_with_stand_ins_does_not_undo_what_two_others_played(room, by):
    room.relays[:] = [] if by == "links" else [FakeRelay(), FakeRelay()]
    anna = room.host(players=3)
    boris = room.open(anna.link()).sit("Boris")
    vera = room.open(boris.link()).sit("Vera")
    anna.do("arrive", vera.link())
    anna.step()
    for guest in (boris, vera):
        guest.do("arrive", anna.link())
    for guest, far in zip((anna, boris, vera), room.relays + room.relays[1:], strict=False):
        guest.device.network.out_of_reach = [far]
        room.run(guest.device.network.go_down)
        guest.device.network.is_up = True
    room.wait(3)
    boris.step()
    vera.do("arrive", boris.link())
    vera.step()
    played = vera.table.moves
    for seat_number in (1, 2):
        anna.give_to_bot(seat_number, "medium")
    lay_last_cards(anna, 5)
    assert (len(played), len(anna.table.moves), anna.table.moves[:3] != played) == (3, 18, True)
    vera.do("arrive", anna.link())
    assert vera.table.moves == played
    anna.switch_off()
    anna = room.open(vera.link(), beside=anna)
    assert (anna.table.moves, "taken back" in anna.page.notice) == (played, True)


def come_back_and_play_alone(room, anna, boris):
    anna.switch_off()
    boris = room.open(beside=boris)
    boris.do("live.take_over", "1")
    room.wait(1)
    boris.give_to_bot(0)
    boris.step()
    return boris


def test_playing_on_offline_with_a_stand_in_does_not_undo_its_owners_card(room):
    anna, boris, _text = seat(room, "Boris")
    room.play(5)
    boris.switch_off()
    room.wait(1)
    anna.give_to_bot(1)
    anna.step()
    anna.device.network.go_silent()
    lay_last_cards(anna)
    own_ending = scores(anna)
    boris = come_back_and_play_alone(room, anna, boris)
    played = boris.table.moves
    anna = room.open(beside=anna)
    assert (anna.table.moves, boris.table.moves, scores(anna)) == (played, played, own_ending)
    assert (anna.screen.next_step, "not over yet" in anna.notes[0]) == ("Play on", True)
    anna = room.reload(anna)
    anna.do("continue")
    room.play()
    assert anna.record == boris.record
    assert anna.recent_games() == sorted([own_ending, scores(boris)])
    assert [games_counted(guest) for guest in (anna, boris)] == [2, 1]


def lose_a_card_in_a_silent_line(room):
    anna, boris, _text = seat(room, "Boris")
    room.play(5)
    boris.device.network.go_silent()
    boris.do("lay", boris.playable[-1])
    boris.switch_off()
    anna.give_to_bot(1)
    return anna, boris


def test_a_card_laid_into_a_silent_line_does_not_undo_what_was_played_meanwhile(room):
    anna, boris = lose_a_card_in_a_silent_line(room)
    anna.step()
    played = anna.table.moves
    boris = room.open(beside=boris)
    assert anna.table.moves == boris.table.moves == played


@pytest.mark.parametrize("relay_forgets", [False, True])
def test_a_third_person_who_sits_down_after_both_have_left_sees_no_hand(room, relay_forgets):
    anna, boris, text = seat(room, "Boris")
    room.play(7)
    for guest in (anna, boris):
        guest.switch_off()
    if relay_forgets:
        room.run(room.relays[0].restart_empty)
    vera = room.open(text).sit("Vera")
    room.wait(5)
    vera.give_to_bot(0)
    assert vera.screen.headline == (
        "Waiting to hear from Anna" if relay_forgets else "The table is full"
    )
    boris = room.open(text, beside=boris)
    room.wait(2)
    assert {page.state for page in vera.device.pages} == {"loading", "lobby"}
    assert (boris.game.held_seats, len(boris.table.moves), boris.page.notice) == ((1,), 7, "")


def test_after_both_have_left_either_seat_can_be_taken_on_another_device(room):
    anna, boris, text = seat(room, "Boris")
    room.play(7)
    for guest in (anna, boris):
        guest.go_home()
    tablet = room.open(text)
    assert tablet.offers() == [("live.take_over", 0), ("live.take_over", 1)]
    assert tablet.take_over(1).game.view().cards_laid == 7


def test_the_hosts_own_invitation_opens_an_archived_result_and_deals_no_guest_in(room):
    anna, boris, text = seat(room, "Boris")
    room.play()
    record = anna.record
    for guest in (anna, boris):
        guest.do("leave")
    [relay] = room.relays
    room.run(relay.restart_empty)
    relay.log.clear()
    anna.device.pages.clear()
    anna.do("arrive", text)
    assert {page.state for page in anna.device.pages} == {"match-over"}
    assert len(Message.from_bytes(relay.retained[anna.live.device]).state["moves"]) == 50
    assert room.open(text).sit("Vera").screen.headline == "The table is full"
    assert (anna.record, games_counted(anna)) == (record, 1)


def test_by_links_an_old_link_opens_the_result_and_a_new_one_brings_a_missed_ending(room):
    room.relays.clear()
    anna = room.host()
    boris = room.open(anna.link()).sit("Boris")
    sent = []
    for mover, other in [(anna, boris), (boris, anna)] * 25:
        sent.append(other.link())
        mover.do("arrive", sent[-1])
        mover.step()
    record = boris.record
    boris.do("leave")
    boris.do("arrive", sent[21])
    assert (boris.page.state, boris.record) == ("match-over", record)
    boris.do("continue")
    anna.do("arrive", boris.link())
    assert (anna.record, anna.screen.next_step) == (record, "Join the rematch")


def test_a_player_who_moves_in_the_second_game_has_the_score_there_and_the_result_on_both(room):
    anna, boris, text = seat(room, "Boris")
    room.play()
    for guest in (anna, boris):
        guest.do("continue")
    room.play(9)
    tablet = room.open(text).take_over(1)
    room.play()
    [score] = {guest.screen.running_score for guest in (anna, boris, tablet)}
    assert sum(map(int, score.split(" : "))) == 2
    assert [games_counted(guest) for guest in (anna, boris, tablet)] == [2, 2, 1]
    assert boris.screen.next_step == "To the table"
    boris.do("continue")
    assert (boris.page.state, boris.table.game) == ("lobby", 1)


def test_a_game_in_which_a_device_laid_no_card_is_listed_there_but_not_counted(room):
    anna, boris, text = seat(room, "Boris")
    tablet = room.open(text)
    room.play(49)
    boris.switch_off()
    tablet.take_over(1).switch_off()
    anna.give_to_bot(1)
    tablet, boris = room.open(beside=tablet), room.open(beside=boris)
    assert (len(tablet.recent_games()), tablet.counted()) == (1, [])
    assert [games_counted(guest) for guest in (anna, boris)] == [1, 1]


def test_a_record_counts_wins_against_people_on_other_devices(room):
    guests = room.seat()
    room.play()
    points = scores(guests[0])
    for guest, name, own, other in zip(
        guests, ("Anna", "Boris"), points, points[::-1], strict=True
    ):
        assert own != other
        assert guest.page_of(name).wins == (own > other)


def test_play_leads_back_to_the_table_with_its_score(room):
    anna, _boris = room.seat()
    room.play()
    score = anna.screen.running_score
    anna.go_home()
    assert " ".join(anna.page.repeated_game.split()) == f"Anna and Boris · Shared table · {score}"
    anna.do("repeat")
    assert (anna.page.state, anna.screen.next_step) == ("match-over", "Rematch")


def test_removing_a_table_tells_the_others(room):
    anna, boris, text = seat(room, "Boris")
    room.play(3)
    [relay] = room.relays
    anna.do("menu")
    anna.remove_table()
    assert (anna.page.state, anna.games.in_store()) == ("setup", [])
    assert (boris.page.notice, boris.offers()) == (
        "Anna has left the table.",
        [("live.give_to_bot", 0)],
    )
    boris.go_home()
    boris.remove_table()
    assert relay.connections == []
    assert room.open(text).screen.headline == "Everyone has left this table"


def test_a_removed_table_leaves_its_last_card_for_a_player_who_is_away(room):
    anna, boris, text = seat(room, "Boris")
    boris.switch_off()
    anna.step()
    anna.go_home()
    anna.remove_table()
    boris = room.open(beside=boris)
    assert (len(boris.laid), boris.page.notice) == (1, "Anna has left the table.")
    anna.do("arrive", text)
    room.wait(1)
    assert (anna.game.held_seats, boris.table.seats[0].has_left) == ((0,), False)


def test_an_import_of_another_ending_changes_no_result(room):
    anna, boris, _text = seat(room, "Boris")
    room.play(10)
    room.run(room.relays[0].restart_empty)
    boris.switch_off()
    room.wait(2)
    own = finish_with_a_stand_in(room, anna, 1)
    anna.do("leave")
    room.run(anna.device.network.go_down)
    room.run(room.relays[0].restart_empty)
    boris = room.open(beside=boris)
    other = finish_with_a_stand_in(room, boris, 0)
    boris.do("transfer")
    boris.do("export")
    for _ in range(2):
        anna.do("transfer")
        anna.do("import", file=File(*boris.device.downloads.values()))
    assert {save.record.moves for save in anna.all_games()} == {own.moves, other.moves}
    assert len(anna.recent_games()) == 2


def test_a_finished_game_is_not_played_again_when_an_earlier_stage_outranks_it(room):
    anna = room.host()
    boris = room.open(anna.link()).sit("Boris")
    for guest in (anna, boris):
        room.run(guest.device.network.go_down)
    for mover, other in [(anna, boris), (boris, anna)] * 25:
        mover.step()
        other.do("arrive", mover.link())
    early = anna.table._replace(laid_by=anna.table.laid_by[:9], moves=anna.table.moves[:9])
    anna.do("continue")
    anna = room.reload(anna)
    anna.do("arrive", early._replace(relayed=(8, 9), endings=()).to_link())
    assert (anna.table.game, anna.table.moves) == (1, ())


def test_an_imported_table_stays_on_a_device_that_only_looks_at_it(room):
    _anna, boris, _text = seat(room, "Boris")
    room.play(7)
    boris.do("transfer")
    boris.do("export")
    tablet = room.open(is_up=False)
    tablet.do("transfer")
    tablet.do("import", file=File(*boris.device.downloads.values()))
    for _ in range(2):
        tablet.do("back")
        assert tablet.open_row().page.state == "lobby"
    tablet.device.network.is_up = True
    tablet.do("reconnect")
    room.wait(3)
    assert tablet.take_over(1).game.view().cards_laid == 7


def win_against_stand_in(guest, games):
    for _ in range(games):
        lay_last_cards(guest)
        guest.do("continue")


def test_an_answer_that_comes_three_games_late_takes_no_result_away_and_both_are_told(room):
    anna, boris = lose_a_card_in_a_silent_line(room)
    win_against_stand_in(anna, 3)
    room.wait(5)
    anna.step()
    before = anna.table
    room.run(boris.device.network.connections[-1].pass_on_late)
    assert (anna.table.progress, anna.table.results) == (before.progress, before.results)
    assert anna.page.notice.startswith("Boris: a card came too late")
    boris = room.open(beside=boris)
    assert ("taken back" in boris.page.notice, boris.table.progress) == (True, before.progress)
    assert boris.screen.running_score == "{} : {}".format(*before.results.score())
    assert sum(before.results.score()) == len(boris.recent_games()) == 3


def test_results_stay_in_the_score_when_the_table_goes_back_to_a_game_that_two_were_playing(room):
    room.relays.append(FakeRelay())
    anna, boris, vera, _text = seat(room, "Boris", "Vera")
    anna.step()
    for guest, far in zip((anna, boris, vera), room.relays + room.relays[1:], strict=True):
        guest.device.network.out_of_reach = [far]
        room.run(guest.device.network.go_down)
        guest.device.network.is_up = True
    room.wait(3)
    for guest, number in ((boris, 1), (vera, 2)):
        guest.step()
        anna.give_to_bot(number, "medium")
    win_against_stand_in(anna, 2)
    score, played = anna.table.results.score(), vera.table.moves
    anna.do("arrive", vera.link())
    assert (anna.table.game, anna.table.moves, anna.table.results.score()) == (0, played, score)
    assert "Every result stays" in anna.page.notice
    anna.go_home()
    assert "won {} : {} : {}".format(*score) in " ".join(anna.tables[0].detail.split())


@pytest.mark.parametrize("rematches", [0, 2])
def test_someone_who_left_before_their_first_card_gets_the_ending_as_a_bots_game(room, rematches):
    anna, boris, _text = seat(room, "Boris")
    boris.switch_off()
    record = finish_with_a_stand_in(room, anna, 1)
    assert (record.seats, record.names) == (("human", "easy"), ("Anna", ""))
    for _ in range(rematches):
        anna.do("continue")
        lay_last_cards(anna)
    boris = room.open(beside=boris)
    assert (boris.record, "You" in boris.screen.headline, games_counted(boris)) == (
        record,
        False,
        0,
    )
    assert "A bot laid every card in your seat, so this game isn’t yours." in boris.notes
    assert len(boris.recent_games()) == 1 + rematches
    anna.do("people.open")
    anna.do("people.open_person", anna.controller.people.find("Anna").id)
    assert "Boris" not in [each.name for each in anna.page.panel.rivalries]


def test_a_phone_that_was_left_for_a_tablet_shows_the_same_score_in_every_place(room):
    anna, phone, text = seat(room, "Boris")
    room.play(9)
    phone.go_home()
    tablet = room.open(text).take_over(1)
    room.play()
    for guest in (anna, tablet):
        guest.do("continue")
    room.play()
    [row], score = phone.tables, tablet.screen.running_score
    assert (row.state, f"won {score}" in " ".join(row.detail.split())) == ("over", True)
    phone.do("live.table_options", row.key)
    assert " : ".join(str(each.points) for each in phone.page.panel.wins) == score
    phone.do("close")
    assert phone.open_row().screen.running_score == anna.screen.running_score == score


def test_someone_who_removed_the_table_is_owed_that_game_and_no_later_one(room):
    anna, boris, text = seat(room, "Boris")
    boris.remove_table()
    record = finish_with_a_stand_in(room, anna, 1)
    anna.do("continue")
    lay_last_cards(anna)
    boris.do("arrive", text)
    assert ([save.record for save in boris.all_games()], boris.record) == ([record], record)
    boris.do("continue")
    assert boris.take_over(1).table.is_seated(boris.live.device)


@pytest.mark.parametrize("late_card", [0, -1])
def test_a_late_card_does_not_undo_one_laid_on_the_device_that_the_seat_has_moved_to(
    room, late_card
):
    anna, phone, text = seat(room, "Boris")
    room.play(5)
    phone.device.network.go_silent()
    phone.do("lay", phone.playable[late_card])
    phone.switch_off()
    tablet = room.open(text).take_over(1)
    tablet.do("lay", tablet.playable[5])
    played = anna.table.moves
    room.run(phone.device.network.connections[-1].pass_on_late)
    assert (anna.table.moves, len(played)) == (played, 6)


def test_late_cards_with_a_stand_in_do_not_undo_its_owners_card(room):
    anna, boris, _text = seat(room, "Boris")
    room.play(4)
    boris.switch_off()
    anna.give_to_bot(1)
    anna.device.network.go_silent()
    lay_last_cards(anna, 3)
    boris = come_back_and_play_alone(room, anna, boris)
    played = boris.table.moves
    room.run(anna.device.network.connections[-1].pass_on_late)
    assert boris.table.moves == played
