"""One person is one record, under one name and one face, on every device."""

from itertools import product
from random import Random

import pytest

from app.storage.faces import DEFAULTS
from tests.app.player import FakeDevice, pick_face
from tests.features.people.test_people import (
    listed,
    merge,
    people_on,
    play,
    rename,
    seats,
    send,
)
from tests.games import played


def start(player, *names):
    form = {f"name{n}": name for n, name in enumerate(names)}
    form |= {f"kind{n}": "human" for n in range(len(names))}
    player.do("start", form=player.device.setup_form | form | {"players": str(len(names))})


@pytest.mark.parametrize("step", ["continue", "swap.play"])
def test_the_next_game_has_the_new_name(visit, step):
    player = visit()
    player.finish(played("way=choice&seats=human-human&deals=1&n0=Ann&n1=Bob", 49).to_link())
    rename(player, "Ann", "Anna")
    player.do("close")
    assert player.screen.standings[0].name == "Anna"
    player.do(step)
    assert (player.record.names, player.screen.seats[0].name) == (("Anna", "Bob"), "Anna")


@pytest.mark.parametrize("other", ["Anna", " a NNA", "Ann"])
def test_the_set_up_asks_for_another_name_for_a_second_seat(visit, other):
    player = visit()
    player.run(lambda: merge(player.controller.people, "Ann", into="Anna"))
    start(player, "Anna", "Bob", other)
    assert player.page.state == "setup"
    assert player.page.notice == "Anna is in two seats. Give one of them another name."
    start(player, "Anna", "", "")
    assert player.page.state == "playing"


def test_neither_a_link_nor_a_merge_makes_one_person_of_two_seats_unnoticed(visit):
    player = visit("seats=human-human&n0=Ann&n1=ann")
    assert player.page.notice == "Ann is in two seats. People counts only the first."
    play(player, "Ann", "Bob")
    rename(player, "Bob", "Ann")
    assert "have played each other" in player.page.panel.text


def test_a_rename_here_and_a_later_face_under_the_old_name_there_both_hold(visit):
    phone, laptop = visit(), visit()
    play(phone, "Ann", "Bob")
    send(phone, laptop)
    rename(phone, "Ann", "Anna", "girl")
    laptop.device.time = phone.device.time
    rename(laptop, "Ann", "Ann", "alien")
    for sender, receiver in ((laptop, phone), (phone, laptop)):
        send(sender, receiver)
        assert set(listed(receiver)) == {"Anna", "Bob"}
        assert receiver.page_of("Anna")[:2] == ("alien", 1)


@pytest.mark.parametrize("has_face", [False, True])
def test_another_devices_spelling_renames_nobody(visit, has_face):
    phone, laptop = visit(), visit()
    play(phone, "Anna", "Bob")
    laptop.device.time = phone.device.time
    play(laptop, "ANNA", "bob", seed="b")
    if has_face:
        laptop.run(lambda: pick_face(laptop.controller.people, "ANNA", "alien"))
    send(laptop, phone)
    assert set(listed(phone)) == {"Anna", "Bob"}
    assert (phone.page_of("Anna").games, phone.page.panel.avatar == "alien") == (2, has_face)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_two_devices_do_they_agree_once_each_has_heard_the_other(seed):
    random, names, clock = Random(seed), ["Ann", "Anna", "Bob", "Rob"], FakeDevice()
    devices = [people_on(FakeDevice()) for _ in range(2)]

    def hear(people, other):
        for person in other.all():
            people.adopt(person)

    for people in devices:
        people.storage.device.now = clock.now
    for _ in range(12):
        (people, other), (name, second) = random.sample(devices, 2), random.sample(names, 2)
        person = people.with_id(people.enter(name))
        method, *arguments = random.choice(
            [
                (pick_face, people, name, random.choice(DEFAULTS)),
                (people.rename, person, second),
                (merge, people, name, second),
                (people.move, [person], None),
                (hear, people, other),
            ]
        )
        method(*arguments)
    first, second = devices
    hear(first, second)
    hear(second, first)
    settled = first.all()
    hear(first, second)
    assert first.all() == second.all() == settled
    assert first.everyone() == second.everyone()


def test_someone_can_be_removed_with_a_moment_to_undo_it_and_no_import_brings_them_back(visit):
    player, other = visit(), visit()
    play(player, "Ann", "Bob")
    send(player, other)
    player.do("close")
    player.device.fill_setup_form({"name0": "Ann"})
    before = listed(player)
    for undoes in (True, False):
        player.page_of("Ann")
        player.do("people.remove")
        assert [row.name for row in player.page.panel.rows] == ["Bob"]
        if undoes:
            player.do(player.page.panel_notice.button.action)
            assert listed(player) == before
    send(other, player)
    assert player.page.panel.report.endswith("you have deleted them: 1.")
    assert (listed(player), seats(player)[0]) == ({"Bob": before["Bob"]}, "")


@pytest.mark.parametrize(("name", "is_new"), [("Ann", False), ("Zoe", True)])
def test_a_face_left_as_it_was_goes_only_to_someone_new(visit, name, is_new):
    player = visit()
    play(player, "Ann", "Bob")
    usual = player.controller.people.avatar(name)
    player.do("set_up")
    player.do("people.pick_face", "0")
    [shown] = [face.avatar for face in player.page.panel.faces if face.chosen]
    player.do("save_person", form={"name": name, "avatar": shown})
    assert shown != usual
    assert player.page.seating[-1].avatar == (shown if is_new else usual)


def test_no_two_at_a_table_get_one_default_face_and_a_picked_one_stays():
    people = people_on(FakeDevice())
    pick_face(people, "G", people.avatar("A"))
    people.put(people.find("S")._replace(avatar=people.avatar("A")))
    for names in product(["", "A", "M", "B", "S"], repeat=3):
        faces = people.avatars(["human"] * 4, [*names, "G"], you=None)
        assert (len(set(faces)), faces[3]) == (4, people.avatar("G"))
    told = [people_on(FakeDevice()).avatar(name) for name in "AM"]
    assert len(set(told)) < len(set(people.avatars(["human"] * 2, "AM", 0, told)))
