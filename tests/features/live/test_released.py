"""What commit 0974330 stored opens as it did."""

from tests.app.player import File, released_device
from tests.games import FIXTURES, LATER_DEVICE

SHOWN = LATER_DEVICE["shown"]


def open_released(room):
    released, guest = released_device(LATER_DEVICE), room.open()
    guest.device.store.update(released.store)
    guest.device.archive.texts.update(released.archive.texts)
    return room.reload(guest)


def records(player):
    player.do("people.open")
    people = {row.name: row.detail for row in player.page.panel.rows}
    player.do("people.open_person", player.controller.people.find("Анна").id)
    against = {each.name: each.score for each in player.page.panel.rivalries}
    player.do("close")
    outcomes = player.controller.collection("puzzles").all()
    solved = [outcome.id for outcome in outcomes if outcome.is_solved]
    games = len(player.counted())
    return people, against, solved, len(outcomes), games


PINNED_RECORDS = SHOWN["people"], SHOWN["against"], SHOWN["puzzles_solved"], 2, 6


def test_the_table_goes_on_with_its_hand_face_and_running_score(room):
    anna = open_released(room)
    assert anna.page.state == SHOWN["state"]
    assert sorted(map(str, anna.game.view(0).hand)) == SHOWN["hand"]
    assert anna.screen.seats[0].avatar == SHOWN["faces"][0]
    assert "{} : {}".format(*anna.table.results.score()) == SHOWN["running_score"]


def test_people_puzzles_and_statistics_are_as_they_were_on_the_device_and_in_its_export(room):
    assert records(open_released(room)) == PINNED_RECORDS
    other = room.open()
    other.do("transfer")
    other.do("import", file=File((FIXTURES / "device-0974330-export.json").read_text()))
    other.do("close")
    assert records(other) == PINNED_RECORDS
    assert (len(other.games.unfinished()), len(other.tables)) == (1, 1)
