"""Guests, watchers and reactions at a shared table."""

import json

import pytest

from tests.features.live.room import invitation


def test_a_guest_is_told_who_invites_and_gets_a_newcomers_tips(room):
    boris = room.host("Boris")
    assert boris.screen.afterword.label == "Invite"
    boris.do("live.send_link")
    anna = room.open(boris.device.clipboard)
    assert (anna.screen.title, anna.screen.headline) == (
        "Poker Drunkard",
        "Boris invites you to play",
    )
    anna.do("live.pick_face")
    anna.do("save_person", form={"name": "Anna", "avatar": "princess"})
    assert anna.screen.next_step[:2] == ("Anna", "princess")
    anna.sit("Anna")
    room.wait(2)
    room.play(cards=1)
    assert anna.remarks.note.text.startswith("Lay any card")
    assert (boris.screen.seats[1].avatar, anna.buttons) == ("princess", ["talk.open"])


@pytest.mark.parametrize("has_seat", [False, True])
def test_sit_down_pressed_while_loading_takes_one_seat(room, has_seat):
    text = invitation("seats=human-human-human")
    room.open(text).sit("Boris")
    earlier = room.open(text).sit("Anna") if has_seat else None
    anna = room.open(beside=earlier)
    anna.do("back")
    anna.do("arrive", text, form={"action": "live.sit", "with_link": "", "guest": "Anna"})
    room.wait(3)
    assert [seat.name for seat in anna.table.seats] == ["Boris", "Anna", ""]


def test_its_me_warns_if_that_player_is_at_the_table(room):
    _anna, boris = room.seat()
    tablet = room.open(invitation())
    room.wait(2)
    tablet.do("live.take_over", "1")
    assert "right now" in tablet.page.panel.text
    boris.go_home()
    assert "right now" not in tablet.page.panel.text


def test_a_latecomer_watches_with_no_hand_stores_nothing_and_is_seen(room):
    anna, boris = room.seat()
    room.play(cards=3)
    vera = room.open(invitation())
    room.wait(2)
    assert (vera.screen.next_step.label, anna.screen.controls.watching) == ("Watch", "")
    vera.do("live.watch")
    room.wait(2)
    assert anna.screen.controls.watching == boris.screen.controls.watching == "1 is watching"
    for _ in range(46):
        room.play(cards=1)
        assert (vera.screen.hand, vera.playable, vera.buttons) == (None, [], ["talk.open"])
        assert vera.game.view().board == anna.game.view().board
        assert vera.game.link is None
    room.play()
    assert vera.screen.standings[0].total == anna.screen.standings[0].total
    anna.do("continue")
    room.wait(1)
    assert (vera.page.state, vera.screen.next_step) == ("match-over", "Watch")
    vera.do("continue")
    assert vera.page.state == "playing"
    vera = room.reload(vera)
    room.wait(2)
    vera.do("live.watch")
    vera.do("leave")
    room.wait(2)
    assert (vera.page.shortcuts.games, vera.recent_games()) == ((), [])
    assert anna.screen.controls.watching == ""
    assert len(room.relays[0].states) == 2


def test_a_reaction_shows_once_on_both_devices_and_holds_no_card_up(room):
    anna, boris = room.seat()
    anna.do("talk.open")
    assert len(anna.page.tray.faces) == len(anna.page.tray.phrases) == 6
    anna.do("talk.say", "well-played")
    assert (anna.reactions, boris.reactions, anna.page.tray) == ({0: "well-played"},) * 2 + (None,)
    assert "Anna: Well played" in [line.text for line in boris.page.announcements]
    room.play(cards=2)
    assert len(boris.table.moves) == 2
    room.wait(5)
    boris = room.reload(boris)
    room.wait(1)
    assert anna.reactions == boris.reactions == {}


def test_a_reaction_waits_for_someone_who_is_away_though_its_sender_comes_and_goes(room):
    anna, boris = room.seat()
    boris.switch_off()
    anna.do("talk.say", "back-soon")
    anna = room.reload(anna)
    room.play(cards=1)
    anna.go_home()
    room.wait(3600)
    boris = room.open(beside=boris)
    room.wait(1)
    assert boris.reactions == {0: "back-soon"}


def test_a_reaction_waits_while_the_page_is_hidden_and_can_be_muted(room):
    anna, boris = room.seat()
    boris.device.is_hidden = True
    anna.do("talk.say", "hello")
    room.wait(60)
    boris.device.is_hidden = False
    boris.do("redraw")
    assert boris.reactions == {0: "hello"}
    room.wait(10)
    boris.do("menu")
    boris.do("switch", "reactions")
    boris.do("close")
    anna.do("talk.say", "oops")
    assert (anna.reactions, boris.reactions) == ({0: "oops"}, {})


def test_a_flood_an_unknown_id_and_anothers_seat_are_dropped(room):
    anna, boris = room.seat()
    relay, sender = room.relays[0], anna.live.device
    message, shown = json.loads(relay.retained[sender]), set()

    def send(says):
        text = json.dumps(message | {"says": says}).encode()
        room.run(lambda: relay.send(sender, text, retain=False))
        shown.update(seat.bubble for seat in boris.screen.seats if seat.bubble)

    for junk in (
        {"number": 1, "seat": 0, "id": "new"},
        {"number": 2, "seat": 1, "id": "hello"},
        [],
        "hello",
    ):
        send(junk)
    assert shown == set()
    for number in range(10, 110):
        send({"number": number, "seat": 0, "id": "hello"})
    assert len(shown) == 4
    for _ in range(20):
        boris.do("talk.say", "oops")
    assert "too many" in boris.page.notice
    assert (
        len(
            {
                json.loads(text).get("says", {}).get("number")
                for name, text in relay.log
                if name != sender
            }
            - {None}
        )
        == 4
    )


def test_a_watcher_reacts_and_everyone_sees_it_once(room):
    anna, boris = room.seat()
    vera = room.open(invitation())
    vera.do("live.watch")
    vera.do("talk.say", "well-played")
    assert [each.page.tray.bubble.reaction for each in (anna, boris, vera)] == ["well-played"] * 3
    assert "A watcher: Well played" in [line.text for line in anna.page.announcements]
    room.wait(100)
    assert (anna.page.tray, room.reload(boris).page.tray, anna.reactions) == (None, None, {})
