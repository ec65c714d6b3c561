"""Opening a table, and taking its seats."""

import pytest

from tests.features.live.room import invitation, table_of
from tests.games import cards_chosen_by

THREE = invitation("way=choice&seats=human-human-human&deals=1&dealer=2")
FORM = {
    **{"way": "choice", "players": "3", "length": "match", "dealer": "1", "ace": "on"},
    **{"kind0": "bot", "kind1": "human", "kind2": "human", "level0": "hard", "level2": "easy"},
    **{"name1": "Anna", "name2": "", "invite": ""},
}


def names(guest):
    return [(row.name, row.look) for row in guest.screen.seats]


def test_one_button_opens_a_table_with_the_chosen_settings_and_seats_its_host(room):
    host = room.open()
    assert room.relays[0].log == []
    host.do("live.invite", form=FORM)
    assert (host.page.state, host.screen.headline) == ("lobby", "Waiting for 1 more player")
    assert host.screen.rules == "Choice · Single deal · Ace is high only"
    assert names(host) == [("Lion", "bot"), ("Anna", "own"), ("Free seat", "free")]
    assert host.screen.afterword.code.source.startswith("data:image/svg+xml")
    guest = room.open(host.link())
    assert names(guest)[1] == ("Anna", "here")
    guest.sit("Boris")
    assert [each.page.state for each in (host, guest)] == ["playing"] * 2
    assert (guest.game.held_seats, guest.game.view().board.dealer) == ((2,), 1)


def test_a_form_with_no_seat_for_a_guest_has_all_of_its_seats_opened(room):
    host = room.open()
    host.do("live.invite", form=FORM | {"kind2": "bot"})
    assert names(host) == [("Anna", "own"), ("Free seat", "free"), ("Free seat", "free")]


def test_a_name_is_remembered_and_can_be_changed_in_the_lobby(room):
    anna, boris = room.seat(THREE, ["  Anna ", ""])
    boris.do("live.rename", "1")
    boris.do("save_person", form={"name": "<b>Boris</b>\n", "avatar": "ghost"})
    assert anna.screen.seats[1].avatar == "ghost"
    assert names(anna)[:2] == [("Anna", "own"), ("<b>Boris</b>", "here")]
    other = room.open(invitation().replace("k7", "k8"), beside=boris, relays=[])
    assert other.screen.next_step.name == "<b>Boris</b>"


def test_a_double_tap_takes_one_seat_and_another_button_takes_a_second(room):
    anna = room.open(THREE).sit("Anna").sit("Anna")
    assert anna.table.free_seats == (1, 2)
    anna.do("live.seat_another")
    for name, free_seats in (("", (1, 2)), ("Misha", (2,))):
        anna.do("save_person", form={"name": name, "avatar": "ghost"})
        assert anna.table.free_seats == free_seats
    assert names(anna)[1] == ("Misha", "own")
    room.open(THREE).sit("Boris")
    assert (anna.game.held_seats, anna.page.state) == ((0, 1), "handover")
    room.play()
    assert list(map(len, anna.counted())) == [2]


def test_a_seat_can_be_left_or_given_to_a_bot_and_freed_again(room):
    anna, boris = room.seat(THREE)
    boris.do("live.free_seat", "1")
    anna.give_to_bot(2, "hard")
    assert [look for _name, look in names(boris)] == ["here", "free", "bot"]
    anna.do("live.free_seat", "2")
    assert boris.table.free_seats == (1, 2)
    for seat in (1, 2):
        anna.give_to_bot(seat)
    assert (anna.page.state, boris.screen.headline) == ("playing", "The table is full")


def test_a_bot_does_not_take_a_seat_that_was_filled_while_the_question_was_open(room):
    anna = room.open(THREE).sit("Anna")
    anna.do("live.give_to_bot", "1")
    room.open(THREE).sit("Boris")
    anna.do("live.seat_bot", "easy")
    assert names(anna)[1] == ("Boris", "here")
    assert "at the table now" in anna.page.notice


@pytest.mark.parametrize("text", [invitation(), THREE])
def test_two_who_take_one_seat_end_in_two_or_one_is_told_that_the_table_is_full(room, text):
    host = room.open(text).sit("Anna")
    guests = room.seat(host.link(), ["Boris", "Vera"], is_up=False)
    room.wait(4)
    assert [guest.table.seats[1].name for guest in guests] == ["Boris", "Vera"]
    for guest in guests:
        guest.device.network.is_up = True
    room.wait(3)
    outcomes = sorted((guest.page.state, guest.page.notice) for guest in guests)
    if text == THREE:
        assert outcomes == [("playing", "")] * 2
        assert sorted(guest.game.held_seats for guest in guests) == [(1,), (2,)]
    else:
        assert outcomes == [("lobby", "Someone was quicker: the table is full."), ("playing", "")]


def test_a_tap_while_connecting_waits_to_learn_which_seats_are_free(room):
    room.seat()
    late = room.open(invitation(), is_up=False).sit("Vera")
    assert late.screen.next_step.label == "Connecting…"
    late.device.network.is_up = True
    room.wait(2.5)
    assert [seat.name for seat in late.table.seats] == ["Anna", "Boris"]
    assert "full" in late.page.notice


def test_a_tap_waits_for_retained_messages_that_come_after_its_own_echo(room):
    room.open(invitation()).sit("Anna").switch_off()
    [relay], retained = room.relays, room.relays[0].retained
    relay.retained = {}
    boris = room.open(invitation())
    boris.do("live.sit", form={"name": "Boris"})
    assert (boris.screen.status, boris.table.free_seats) == ("Connected", (0, 1))
    room.run(lambda: relay.send(*retained.popitem()))
    room.wait(1)
    assert [seat.name for seat in boris.table.seats] == ["Anna", "Boris"]


def test_a_claim_from_an_old_link_does_not_unseat_someone_who_is_playing(room):
    anna, _boris = room.seat()
    room.play(2)
    late = room.open(invitation(), is_up=False).sit("Vera")
    room.wait(4)
    late.device.network.is_up = True
    room.wait(3)
    assert (anna.game.held_seats, anna.page.notice, late.page.state) == ((0,), "", "lobby")


def test_a_visitor_stores_nothing_and_keeps_the_link_in_the_address(room):
    room.seat()
    visitor = room.open(invitation())
    assert (visitor.screen.next_step.label, table_of(visitor.page.fragment)) == (
        "Watch",
        visitor.table,
    )
    assert visitor.documents == []
    assert room.reload(visitor).screen.headline == "The table is full"


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_has_no_row(room):
    anna = room.host(players=3)
    boris = room.open(anna.link()).sit("Boris")
    boris.do("live.leave")
    assert (names(anna)[1][1], anna.page.notice) == ("free", "Boris has left the table.")
    assert (boris.page.state, boris.tables) == ("setup", [])
    room.open(anna.link()).sit("Vera")
    assert anna.page.notice == ""


def test_a_guest_who_presses_back_keeps_the_seat_and_the_table(room):
    anna = room.host(players=3)
    boris = room.open(anna.link()).sit("Boris")
    boris.go_home()
    assert (names(anna)[1], boris.tables[0].status) == (
        ("Boris", "away"),
        "Waiting for 1 more player",
    )
    room.open(anna.link()).sit("Vera")
    assert boris.open_row().game.held_seats == (1,)


def test_a_host_who_leaves_an_empty_table_has_no_row(room):
    anna = room.host(players=3)
    anna.do("live.leave")
    room.wait(2)
    assert (anna.tables, room.reload(anna).tables, room.relays[0].connections) == ([], [], [])


def test_a_new_table_is_one_deal_of_choice_and_only_its_host_can_change_that_until_play_starts(
    room,
):
    anna = room.open()
    anna.do("live.invite", form=anna.device.setup_form)
    assert (anna.screen.rules, anna.screen.uses_relays) == ("Choice · Single deal", True)
    boris = room.open(first_link := anna.link())
    anna.do("live.terms")
    anna.do("live.way", "classic")
    anna.do("live.deals", "2")
    assert (boris.screen.rules, boris.screen.can_change_rules) == (
        "Classic · Match of 2 deals",
        False,
    )
    boris.sit("Boris")
    anna.do("live.way", "choice", is_late=True)
    room.play()
    assert (anna.record, anna.record.way, anna.record.deals) == (boris.record, "classic", 2)
    anna.do("arrive", first_link)
    anna.do("continue")
    assert (anna.table.game, anna.table.record.way) == (2, "classic")


def test_a_seat_is_freed_even_if_the_line_was_silent_when_its_guest_left(room):
    anna = room.host(players=3)
    boris = room.open(anna.link()).sit("Boris")
    boris.device.network.go_silent()
    boris.do("live.leave")
    room.wait(7)
    assert (anna.table.free_seats, len(room.relays[0].connections)) == ((1, 2), 1)


def test_a_host_who_only_goes_back_keeps_the_seat(room):
    anna = room.host()
    text = anna.link()
    anna.go_home()
    assert room.open(text).sit("Boris").game.held_seats == (1,)


@pytest.mark.parametrize("steps", [["live.leave"], ["back", "delete"]])
def test_a_table_that_all_have_left_says_so_to_a_guest(room, steps):
    anna = room.host(players=3)
    text = anna.link()
    room.open(text).sit("Boris").do("live.leave")
    anna.do(steps[0])
    if "delete" in steps:
        anna.remove_table()
    late = room.open(text)
    assert (late.screen.headline, late.screen.next_step) == ("Everyone has left this table", None)
    assert (late.screen.afterword, late.offers()) == (None, [])


def test_a_host_can_open_a_table_again_after_leaving_it(room):
    anna = room.host()
    text = anna.link()
    anna.do("live.leave")
    anna.do("arrive", text)
    anna.sit("Anna")
    room.open(text).sit("Boris")
    assert (anna.page.state, anna.game.held_seats) == ("playing", (0,))


def test_a_newcomer_by_links_gets_no_hand_from_their_own_link_but_does_from_the_hosts(room):
    room.relays.clear()
    anna = room.host()
    boris = room.open(anna.link()).sit("Boris")
    boris.do("arrive", boris.link())
    boris = room.reload(boris)
    assert (boris.page.state, boris.screen.headline) == ("lobby", "Waiting to hear from Anna")
    assert "Send your link" in boris.screen.hint
    anna.do("arrive", boris.link())
    boris.do("arrive", anna.link())
    assert [guest.game.held_seats for guest in (anna, boris)] == [(0,), (1,)]


def test_a_newcomer_who_has_heard_nobody_can_say_that_the_seat_is_theirs(room):
    anna = room.host()
    text = anna.link()
    anna.switch_off()
    room.run(room.relays[0].restart_empty)
    boris = room.open(text).sit("Boris")
    assert (boris.page.state, boris.offers()) == ("lobby", [("live.take_over", 1)])
    assert boris.take_over(1).game.held_seats == (1,)


def test_a_claim_that_is_changed_many_times_unseats_nobody(room):
    anna = room.host()
    text = anna.link()
    boris = room.open(text).sit("Boris")
    vera = room.open(text, is_up=False).sit("Vera")
    room.wait(4)
    for name in "ABCDEFG":
        vera.do("live.rename", "1")
        vera.do("save_person", form={"name": name, "avatar": "ghost"})
    vera.device.network.is_up = True
    room.wait(5)
    assert (boris.game.held_seats, vera.screen.headline) == ((1,), "The table is full")
    vera.go_home()
    assert vera.tables == []


@pytest.mark.parametrize(
    ("picked", "terms"),
    [("", ("choice", 1)), (" way", ("classic", 1)), (" way length", ("classic", 2))],
)
def test_a_new_table_is_one_deal_of_choice_unless_the_host_has_just_picked(room, picked, terms):
    anna = room.open()
    anna.do("live.invite", form=anna.device.setup_form | {"picked": picked})
    assert anna.table.terms[1:] == terms


def test_an_animal_from_the_set_up_plays_at_the_table_in_its_own_way(room):
    host = room.open()
    host.do("live.invite", form=FORM | {"level0": "raccoon", "length": "deal"})
    guest = room.open(host.link())
    assert names(guest)[0] == ("Raccoon", "bot")
    guest.sit("Boris")
    room.play()
    assert host.record == guest.record
    assert cards_chosen_by("raccoon", host.record, seat=0) == host.record.replay().deal.laid_by(0)


def test_the_robot_cannot_sit_at_a_shared_table(room):
    host = room.open()
    host.do("live.invite", form=FORM | {"level0": "robot"})
    assert (host.page.state, "only on this device" in host.page.notice) == ("setup", True)
    guest = room.open(invitation("way=choice&seats=human-human-robot"))
    assert "“seats”" in guest.page.notice
