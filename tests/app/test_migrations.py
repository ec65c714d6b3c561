"""What the releases stored opens whole, however its migration is cut or repeated."""

import json
from itertools import count

import pytest

from tests.app.faults import FaultyDevice
from tests.app.player import File, released_device
from tests.games import DEVICE, FIXTURES, FULL_DEVICE, LATER_DEVICE, played
from tests.sweeps import few_of

SHOWN = FULL_DEVICE["shown"]
OLD_KEYS = ("game:", "person:", "data:", "puzzles")


def contents(player):
    data = json.loads(player.export())
    return {name: sorted(map(json.dumps, data[name])) for name in data if type(data[name]) is list}


def panel(player, *actions):
    for action in actions:
        player.do(*action.split())
    shown = player.page.panel
    player.do("close")
    return shown


def shown_by(player):
    home, anna = player.page.shortcuts, player.controller.people.find("Анна").id
    rivalries = panel(player, "people.open", f"people.open_person {anna}").rivalries
    [table] = [row for row in home.games if hasattr(row, "delivery")]
    player.do("games")
    player.do("more")
    games = player.page.panel.rows
    player.do("close")
    assert sum(bool(row.status) for row in games) == int(SHOWN["unfinished"][-1]) - 1  # The table.
    assert player.next_steps["Ladder"] == SHOWN["activities"]["Ladder"]
    player.do("puzzles.open")
    solved = SHOWN["activities"]["Puzzles"].replace("Solved", "Solved in all")
    assert solved in player.page.panel.summary.split(" · ")
    player.do("close")
    return {
        "table": [
            table.name,
            " · ".join(" ".join(table.detail.split()).split(" · ")[::2]),
        ],
        "people": {row.name: [row.avatar, row.detail] for row in panel(player, "people.open").rows},
        "against": {each.name: each.score for each in rivalries},
        "stars": {r.key: r.stars.count("★") for r in panel(player, "ladder.open").rungs if r.stars},
        "pads": [[p.points for p in row.players] for row in games if "Real" in row.detail],
    }


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_full_device_and_its_export_show_what_they_showed_then(visit, is_imported):
    player = visit() if is_imported else visit(device=released_device(FULL_DEVICE))
    if is_imported:
        player.do("transfer")
        player.do("import", file=File((FIXTURES / "device-62b1ed1-export.json").read_text()))
        assert player.page.panel.report.startswith("Games added: 15. Already here: 0.")
        player.do("close")
    shown = shown_by(player)
    assert shown["people"]["Миша"][0] != shown["people"]["You"][0]  # They had one default face.
    shown["people"]["Миша"][0] = shown["people"]["You"][0]
    assert shown == {name: SHOWN[name] for name in shown} | {"table": SHOWN["table"][::2]}
    kinds = sorted(save.kind for save in player.all_games())
    assert " ".join(kinds[::2]) == "bout bout challenge daily ordinary ordinary pad table"
    if not is_imported:
        player.do("live.open_table", player.page.shortcuts.games[0].key)
        assert sorted(map(str, player.game.view(0).hand)) == SHOWN["hand"]
        assert not any(key.startswith(OLD_KEYS) for key in player.device.store)
        assert all(":" in name for name in player.device.archive.texts)


@pytest.mark.parametrize("pinned", [DEVICE, LATER_DEVICE, FULL_DEVICE], ids=range(3))
def test_each_released_game_keeps_its_cards_its_times_and_its_figures(visit, pinned):
    device = released_device(pinned)
    texts = [text for key, text in device.store.items() if key.startswith("game:")]
    old = [json.loads(text) for text in (*texts, *device.archive.texts.values()) if text[-1] == "}"]
    player = visit("#seats=nobody", device)
    saves = {save.id: save for save in player.all_games()}
    tables = {each.table.game_id: each for each in player.controller.collection("live").all()}
    for data in old:
        if "&table=" in data["link"]:
            moves, table = data["link"].partition("moves=")[2], tables[data["id"]].table
            assert (table.state()["moves"], [*table.results.score()]) == (
                moves,
                data["earlier_wins"],
            )
            continue
        save = saves[data["id"]]
        assert save.to_data()["link"].partition("moves=")[2] == data["link"].partition("moves=")[2]
        assert (save.started.isoformat(), save.assisted) == (data["started"], data["assisted"])
        assert bool(save.record.first) == bool(data["first_leg"])
        replayed = save.replace(stored_tally=None)
        assert save.tally.scores == replayed.tally.scores
        assert all(save.points_taken_by(n) == replayed.points_taken_by(n) for n in save.people)


@pytest.mark.parametrize(("first", "takes_effect"), few_of([(n, n % 2) for n in range(8)]))
def test_a_migration_that_is_cut_at_any_step_loses_nothing(visit, first, takes_effect):
    whole = contents(visit(device=released_device(FULL_DEVICE)))
    for step in count(first, 8):
        device, old = FaultyDevice(step, takes_effect, is_cut=True), released_device(FULL_DEVICE)
        device.store.update(old.store)
        device.archive.texts.update(old.archive.texts)
        device.calls = count()
        cut = visit("", device)
        device.calls = None
        assert contents(cut.new_tab()) == whole
        if not device.has_failed:
            break
    assert step > 40


def test_with_full_storage_the_old_data_opens_and_stays(visit):
    whole, device = (
        contents(visit(device=released_device(FULL_DEVICE))),
        released_device(FULL_DEVICE),
    )
    device.store.is_full = True
    for _visit in range(2):
        assert contents(visit("", device)) == whole
    old = released_device(FULL_DEVICE).store
    assert all(device.store[key] == text for key, text in old.items() if key.startswith(OLD_KEYS))


def test_what_a_tab_of_the_old_release_goes_on_writing_is_merged_in(visit):
    old = released_device(FULL_DEVICE).store
    key = next(key for key, text in old.items() if "daily20270302" in text)
    player, data = visit(device=released_device(FULL_DEVICE)), json.loads(old[key])
    before = len(player.all_games())
    further = played(data["link"], 4)
    player.device.store[key] = json.dumps(data | {"link": further.to_link()})
    player.do("redraw")
    assert [save.record for save in player.all_games() if save.id == data["id"]] == [further]
    ending = played(further.to_link())
    player.device.archive.texts[data["id"]] = json.dumps(data | {"link": ending.to_link()})
    player.device.store["removed"] = data["id"]
    assert [save.record for save in player.all_games() if save.id == data["id"]] == [ending]
    assert len(player.new_tab().all_games()) == before

    player.do("delete", next(save.key for save in player.all_games() if save.id == data["id"]))
    player.device.store[key] = old[key]
    assert len(player.new_tab().all_games()) == before - 1


def test_a_game_that_only_an_old_tabs_history_holds_survives_the_update(visit):
    device = released_device(FULL_DEVICE)
    device.unsaved_game = device.store.pop("game:b5769fa0f1483f95")
    assert visit("", device).record.seed == "daily20270302"
