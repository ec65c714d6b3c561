"""Stored games are read once, by their meaning and not by their text."""

import json
from datetime import timedelta

from app.storage import documents
from tests.app.player import File
from tests.games import played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&n0=Ann&seed="


def figures(player):
    shown = []
    for action in ("games", "people.open", "daily.open"):
        player.do(action)
        shown.append(player.page.panel)
        player.do("close")
    return shown[:2], shown[2].calendar, player.page_of()


def with_two_games(visit):
    player = visit()
    for seed in ("abc", "daily20270310"):
        player.finish(played(DUEL + seed, 0).to_link())
        player.do("leave")
    return player


def test_each_text_is_read_once_and_a_new_game_is_counted(visit, monkeypatch):
    player, read = with_two_games(visit), []
    before = figures(player)
    parse = documents.parse
    monkeypatch.setattr(documents, "parse", lambda text: read.append(text) or parse(text))
    assert (figures(player), read) == (before, [])

    other_tab = player.new_tab()
    other_tab.finish(DUEL + "new")
    other_tab.do("leave")
    read.clear()
    (games, _people), *_ = figures(player)
    assert (len(games.rows), len(read)) == (3, 1)


def test_the_order_of_a_saves_fields_and_of_its_links_keys_changes_nothing(visit):
    player = with_two_games(visit)
    expected = figures(player)
    assert expected[2].trend
    for key, text in player.device.archive.texts.items():
        data = json.loads(text)
        data["link"] = "#" + "&".join(sorted(data["link"][1:].split("&")))
        player.device.archive.texts[key] = json.dumps(data, sort_keys=True, indent=1)
    assert figures(player.new_tab()) == expected


def test_the_regular_players_stay_on_the_form_while_an_update_waits(visit):
    player = visit()
    player.finish("seats=human-human&deals=1&n0=Ann")
    player.do("leave")
    player.device.releases.update = "waiting"
    player.do("arrive", "#seats=nobody")
    assert player.device.releases.applied == 1
    player.do("set_up")
    assert [regular.key for regular in player.page.regulars] == ["Ann"]


def test_what_an_absent_feature_has_stored_passes_through_an_export(visit):
    phone, laptop = visit(), visit()
    phone.device.store.update({"data:trophies": '{"cup": {"stars": 2}}', "setting:counts": "off"})
    laptop.do("transfer")
    laptop.do("import", file=File(phone.reloaded().export()))
    export = json.loads(laptop.export())
    assert (export["trophies"], export["settings"]) == (
        [{"stars": 2, "id": "cup"}],
        {"counts": "off"},
    )


def test_finished_games_are_dated_and_sorted_by_their_end_and_labelled_by_their_kind(visit):
    player = visit(played(DUEL + "early", 48).to_link())
    early = player.save.key
    ending = player.finish(played(DUEL + "late", 48).to_link())
    player.device.time += timedelta(days=2)
    player.do("open_game", early)
    player.play_to("match-over")
    player.do("arrive", ending.to_link())
    player.do("seek", "48")
    player.do("play_on")
    player.play_to("match-over")
    player.do("games")
    details = [" ".join(row.detail.split()) for row in player.page.panel.rows]
    assert [(detail[:10], detail[28:39]) for detail in details] == [
        ("2027-03-12", "Tried again"),
        ("2027-03-12", "From a link"),
        ("2027-03-10", "From a link"),
    ]
