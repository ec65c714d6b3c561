"""What commit 0974330 stored opens as it did, and a device that runs it can still play."""

import json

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
    player.do("people.open_person", "Анна")
    against = {each.name: each.score for each in player.page.panel.rivalries}
    player.do("close")
    outcomes = json.loads(player.device.store["puzzles"])
    solved = [key for key, outcome in outcomes.items() if outcome["solved"] > outcome["missed"]]
    games = sum(totals.games for totals in player.statistics().values())
    return people, against, solved, len(outcomes), games


PINNED_RECORDS = SHOWN["people"], SHOWN["against"], SHOWN["puzzles_solved"], 2, 6


def test_the_table_goes_on_with_its_hand_faces_and_running_score(room):
    anna = open_released(room)
    for message in LATER_DEVICE["messages"]:
        sent = json.loads(message)["device"], message.encode()
        room.run(lambda sent=sent: room.relays[0].send(*sent))
    assert anna.page.state == SHOWN["state"]
    assert sorted(map(str, anna.game.view(0).hand)) == SHOWN["hand"]
    assert [seat.avatar for seat in anna.screen.seats] == SHOWN["faces"]
    assert "{} : {}".format(*anna.game.view().wins) == SHOWN["running_score"]


def test_people_puzzles_and_statistics_are_as_they_were_on_the_device_and_in_its_export(room):
    assert records(open_released(room)) == PINNED_RECORDS
    other = room.open()
    other.do("transfer")
    other.do("import", file=File((FIXTURES / "device-0974330-export.json").read_text()))
    other.do("close")
    assert records(other) == PINNED_RECORDS
    assert len(other.games.unfinished()) == 2


def test_a_match_and_a_rematch_are_played_with_the_messages_of_a_released_device(room):
    """They were recorded in a browser, against a device that always laid its first card."""
    pinned = json.loads((FIXTURES / "messages-0974330.json").read_bytes())
    anna, [relay], results = room.open(), room.relays, []
    anna.device.store["device"] = pinned["other_device_secret"]
    anna.do("arrive", pinned["link"])
    for text in pinned["messages"]:
        sent = json.loads(text) | {"greets": [json.loads(relay.log[0][1])["connection"]]}
        room.run(lambda sent=sent: relay.send(sent["device"], json.dumps(sent).encode()))
        room.wait(1)
        if anna.page.state == "lobby" and "s0" in sent["state"]:
            anna.sit("Anna")
        elif anna.page.state == "playing" and anna.playable:
            anna.step()
        if anna.page.state == "match-over" and "Ready for a rematch: Boris" in anna.notes:
            results.append([each.total for each in anna.screen.standings])
            anna.do("continue")
    assert [*results, [each.total for each in anna.screen.standings]] == pinned["scores"]
    assert (anna.screen.running_score, anna.notes) == (pinned["running_score"], [])
    assert [totals.games for totals in anna.statistics().values()] == [2]

    # That release reads only whole states, and takes a device that sends none for 90 s to be away.
    own = [json.loads(text) for device, text in relay.log if device == anna.snapshot.device]
    assert all(message["version"] == 1 and "state" in message for message in own)
    assert {key: own[-1]["state"][key] for key in sent["state"]} == sent["state"]
    relay.log.clear()
    room.wait(60)
    assert ["state" in json.loads(text) for _device, text in relay.log] == [True, True]
