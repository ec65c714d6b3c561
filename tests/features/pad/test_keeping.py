"""Pads over reloads, in lists and records, and between devices."""

import json
import random
import re
from datetime import timedelta
from itertools import permutations
from pathlib import Path

import pytest

from engine.scoring import Combination
from tests.app.player import FakeDevice
from tests.features.pad.scoring import (
    PAD,
    correct,
    export,
    points,
    record_of,
    score,
    take,
    totals,
)

PINNED = json.loads((Path(__file__).parents[2] / "fixtures/pads-v1-export.json").read_text())


def change_at_random(player, chance):
    """Make one change, and give the points that the sheet should then have."""
    wanted, kind, roll = points(player), chance.choice(list(Combination)), chance.random()
    if wanted and roll < 0.15:
        player.do("pad.undo")
        return wanted[:-1]
    if wanted and (roll < 0.3 or player.page.state == "match-over"):
        correct(player, number := chance.randrange(len(wanted)), kind.name.lower())
        return [*wanted[:number], kind.value, *wanted[number + 1 :]]
    if player.page.state == "deal-over":
        player.do("continue")
        return wanted
    score(player, kind.name.lower())
    return [*wanted, kind.value]


def open_the_pad(player):
    player.do("games")
    [row] = player.page.panel.rows
    player.do("open_game", row.key)
    return player


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_between_taps_the_pad_comes_back_as_it_was(visit, seed, is_full):
    chance, device = random.Random(seed), FakeDevice()
    device.store.is_full = is_full
    player = visit(PAD, device)
    assert ("storage is full" in player.page.notice) == is_full
    for _step in range(50):
        wanted = change_at_random(player, chance)
        screen, roll = player.screen, chance.random()
        player.device.time += timedelta(hours=chance.choice([-30, 0, 30]))
        if roll < 0.2:
            player = player.reloaded()
        elif roll < 0.3 and not is_full:
            player = player.new_tab()
        elif roll < 0.5:
            player.do("back")
            open_the_pad(player)
        assert (points(player), player.screen) == (wanted, screen)


def test_two_tabs_write_on_one_pad_and_a_trick_that_has_gone_is_not_corrected(visit):
    first = visit(PAD)
    second = first.new_tab()
    score(first, "pair", "flush")
    score(second, "straight")
    first.do("redraw")
    assert points(first) == [5, 20, 15]
    first.do("pad.correct", "2")
    for _trick in range(2):
        second.do("pad.undo")
    first.do("pad.score", "pair")
    assert (points(first), "another tab" in first.page.notice) == ([5], True)
    first.do("pad.correct", "0")
    second.do("pad.undo")
    first.do("redraw")
    assert (first.page.depth, first.screen.trick_progress) == (1, "Trick 1/10")


def test_an_unfinished_pad_is_listed_with_the_other_games_and_can_be_deleted(visit):
    player = visit("#seats=human-easy&seed=abc")
    for _untouched in range(3):
        player.do("arrive", PAD)
    score(player, "pair")
    player.do("back")
    pad, game = player.page.shortcuts.games
    assert [(each.name, each.points) for each in pad.players] == [("Anna", 5), ("Boris", 0)]
    assert (pad.status, pad.detail) == ("Tricks: 1 of 20", "Real\xa0cards")
    player.do("open_game", pad.key)
    assert totals(player) == (5, 0)
    player.do("games")
    player.do("delete", pad.key)
    assert (player.page.state, [row.key for row in player.page.panel.rows]) == ("setup", [game.key])
    assert [each["kind"] for each in export(player.reloaded())["games"]] == ["link"]


def test_only_a_finished_pad_counts_for_its_people_and_it_is_marked(visit):
    player = visit(PAD + "&deals=1")
    score(player, "flush", *["pair"] * 8)
    assert record_of(player, "Anna").games == 0
    score(player, "pair")
    page = record_of(player, "Anna")
    assert (page.games, page.wins, page.remarks) == (1, 1, "With real cards: 1")
    assert page.rivalries[0][3:6] == ("Boris", "With real cards: 1", "1 : 0")
    assert [(e.name, e.times) for e in page.collection if e.times != "×0"] == [
        ("Pair", "×4"),
        ("Flush", "×1"),
    ]
    assert [button.label for button in player.result_buttons] == [
        "Undo the last trick",
        "Share or print",
    ]
    correct(player, 0, "nothing")
    assert record_of(player, "Boris").rivalries[0].score == "1 : 0"
    player.finish("#seats=human-human&deals=1&seed=abc&n0=anna&n1=Boris")
    page = record_of(player, "Anna")
    assert (page.games, page.remarks, len(page.rivalries)) == (2, "With real cards: 1", 1)


def test_a_pads_people_are_offered_seats_and_keep_their_spelling_through_an_import(visit):
    player, other = visit(PAD + "&deals=1"), visit()
    other.device.time += timedelta(days=1)
    other.do("arrive", "#pad=1&deals=1&n0=ANNA&n1=Vera")
    for each in (player, other):
        score(each, *["pair"] * 10)
    take(player, export(other))
    player.do("back")
    player.do("set_up")
    assert [each.key for each in player.page.regulars] == ["Anna", "Boris", "Vera"]


@pytest.mark.parametrize("seed", range(6))
def test_copies_that_went_their_own_ways_merge_to_one_pad_in_any_order(visit, seed):
    chance = random.Random(seed)
    first = visit(PAD)
    score(first, *["pair"] * 8)
    files = [export(first)]
    for _device in range(3):
        take(player := visit(), chance.choice(files))
        open_the_pad(player).device.time += timedelta(minutes=chance.randrange(-3, 4))
        for _step in range(chance.randrange(1, 12)):
            change_at_random(player, chance)
        files.append(export(player))
    merged = []
    for order in chance.sample(list(permutations(files)), 4):
        player = visit()
        for file in (*order, *order[:2]):
            take(player, file)
        merged.append(export(player)["games"])
    assert merged == merged[:1] * 4


def test_corrections_and_an_undo_travel_and_an_older_file_does_not_take_them_back(visit):
    here, there = visit(PAD), visit()
    score(here, "pair", "pair", "pair")
    take(there, old := export(here))
    there.device.time -= timedelta(days=400)
    correct(open_the_pad(there), 0, "flush")
    there.do("pad.undo")
    correct(here, 1, "straight")
    assert take(here, export(there)) == "Games added: 1. Already here: 0."
    assert take(here, export(there)) == "Games added: 0. Already here: 1."
    for player in (here, there):
        take(player, export(here))
        take(player, old)
        assert points(player) == [20, 15]


def test_an_undo_on_one_device_loses_no_trick_that_another_has_scored_since(visit):
    here, there = visit(PAD), visit()
    score(here, "pair", "flush")
    take(there, export(here))
    score(open_the_pad(there), "straight")
    here.device.time += timedelta(hours=1)
    here.do("pad.undo")
    take(here, export(there))
    assert points(here) == [5, 20, 15]
    here.do("pad.undo")
    assert points(here) == [5, 20]


def test_the_pinned_pads_open_whole(visit):
    take(player := visit(), PINNED)
    exported = {pad["id"]: pad["entries"] for pad in export(player)["games"]}
    assert exported == {key: pad["tricks"] for key, pad in PINNED["pad"].items()}
    player.do("games")
    rematch, first = player.page.panel.rows
    assert [(each.name, each.points) for each in first.players] == [("Аня", 65), ("Boris", 45)]
    player.do("open_game", rematch.key)
    assert (points(player), player.screen.house_rules) == ([7, 0], "Ace is high only")


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"link": "#v=1&sum=0000&seats=human-human&n0=Anna&n1=Boris&seed=abc"},
        {"link": "#seats=human-human&n0=Anna&n1=Boris&seed=other"},
        {"tricks": [{"time": 1, "trick": "five_of_a_kind"}]},
        {"tricks": [{"time": 1, "trick": "2C 2C 3C 4C 5C"}]},
        {"tricks": [{"time": -1, "trick": "pair"}]},
        {"tricks": [{"time": 1, "trick": "pair"}] * 21},
        {"open_deal": {"time": 1, "number": 2}},
    ],
)
def test_a_damaged_pad_is_named_and_left_out_and_the_rest_is_taken(visit, damage):
    key, whole = min(PINNED["pad"].items(), key=lambda each: len(each[1]["tricks"]))
    report = take(
        player := visit(), PINNED | {"pad": PINNED["pad"] | {key: whole | damage, "x": 1}}
    )
    assert report.startswith("Games added: 1.")
    assert re.search(r"newer version: 2 \(.*Boris, 20", report)
    assert len(export(player)["games"]) == 1


def test_a_pad_that_is_damaged_here_is_reported_once_and_kept_when_a_good_copy_comes(visit):
    score(player := visit(PAD), "pair")
    good, store, key = (
        export(player),
        player.device.store,
        f"doc:games:{player.controller.current.key}",
    )
    cut = store[key] = store[key][:-9]
    player = player.reloaded()
    assert (player.page.state, "damaged" in player.page.notice) == ("setup", True)
    player = player.reloaded()
    assert (player.page.notice, player.page.shortcuts.games) == ("", ())
    assert export(player)["games"] == [cut]
    take(player, good)
    assert (points(open_the_pad(player)), cut in store.values()) == ([5], True)


def test_pads_that_an_earlier_build_without_the_feature_has_imported_are_found(visit):
    device = FakeDevice()
    device.store["data:pad"] = json.dumps(PINNED["pad"])
    player = visit("", device)
    [row] = player.page.shortcuts.games
    player.do("open_game", row.key)
    score(player, "pair")
    assert points(player.reloaded()) == [7, 0, 5]


def test_the_names_and_the_first_dealer_can_be_corrected_and_an_older_file_undoes_neither(visit):
    score(player := visit(PAD + "&deals=1"), "flush", *["nothing"] * 9)
    old = export(player)
    player.do("pad.players")
    player.do("pad.correct_players", form={"name0": "Vera", "name1": "vera", "dealer": "0"})
    assert "in two seats" in player.page.panel_notice.text
    player.do("pad.correct_players", form={"name0": "Vera", "name1": "Boris", "dealer": "0"})
    take(player, old)
    assert [(each.name, each.total) for each in player.screen.standings] == [
        ("Vera", 0),
        ("Boris", 20),
    ]
    assert [record_of(player, name).games for name in ("Anna", "Vera", "Boris")] == [0, 1, 1]


def test_a_finished_pad_is_listed_and_counted_with_the_games_and_exported_from_full_storage(visit):
    player = visit()
    player.device.store.is_full = True
    player.do("arrive", PAD + "&deals=1")
    score(player, *["pair"] * 10)
    assert [game["kind"] for game in export(player)["games"]] == ["pad"]
    player.do("back")
    player = player.reloaded()
    assert player.page_of("Anna").games == 1
    player.do("games")
    player.do("open_game", player.page.panel.rows[0].key)
    assert totals(player) == (25, 25)


def test_a_tap_in_another_tab_brings_no_deleted_pad_back(visit):
    score(first := visit(PAD), "pair")
    first.new_tab().do("delete", first.controller.current.key)
    score(first, "pair")
    assert (first.page.state, first.all_games()) == ("setup", [])
