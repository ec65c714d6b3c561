"""Stored games are read once, by their meaning and not by their text."""

import json

from app.storage import games
from tests.app.player import File
from tests.games import played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&n0=Ann&seed="


def figures(player):
    shown = []
    for action in ("statistics.open", "people.open", "daily.open"):
        player.do(action)
        shown.append(player.page.panel)
        player.do("close")
    return shown[:2], shown[2].calendar, player.page.seating


def with_two_games(visit):
    player = visit()
    for seed in ("abc", "daily20270310"):
        player.finish(played(DUEL + seed, 0).to_link())
        player.do("leave")
    return player


def test_each_text_is_read_once_and_a_new_game_is_counted(visit, monkeypatch):
    player, read = with_two_games(visit), []
    before = figures(player)
    parse = games.parse
    monkeypatch.setattr(games, "parse", lambda text: read.append(text) or parse(text))
    assert (figures(player), read) == (before, [])

    other_tab = player.new_tab()
    other_tab.finish(DUEL + "new")
    other_tab.do("leave")
    read.clear()
    (statistics, _people), *_ = figures(player)
    assert (len(statistics.games.rows), len(read)) == (3, 1)


def test_the_order_of_a_saves_fields_and_of_its_links_keys_changes_nothing(visit):
    player = with_two_games(visit)
    expected = figures(player)
    assert expected[0][0].trend
    for key, text in player.device.archive.texts.items():
        data = json.loads(text)
        data["link"] = "#" + "&".join(sorted(data["link"][1:].split("&")))
        player.device.archive[key] = json.dumps(data, sort_keys=True, indent=1)
    assert figures(player.new_tab()) == expected


def test_the_regular_players_stay_on_the_form_while_an_update_waits(visit):
    player = visit()
    player.finish("seats=human-human&deals=1&n0=Ann")
    player.do("leave")
    player.device.releases.update = "waiting"
    player.do("arrive", "#seats=nobody")
    assert player.device.releases.applied == 1
    assert [regular.key for regular in player.page.seating[0].people] == ["Ann"]


def test_what_the_core_does_not_know_passes_through_a_save_and_an_export(visit):
    phone, laptop = visit(DUEL + "abc"), visit()
    key = f"game:{phone.save.key}"
    phone.device.store[key] = json.dumps(json.loads(phone.device.store[key]) | {"rung": [3]})
    phone.device.store.update({"data:trophies": '{"stars": 2}', "setting:counts": "off"})
    phone = phone.reloaded()
    phone.do("arrive", "#speed=instant")
    phone.play_to("match-over")
    phone.do("leave")
    text = None
    for player in (phone, laptop):
        player.do("transfer")
        if text:
            player.do("import", file=File(text))
        player.do("export")
        export = json.loads(text := player.device.downloads.popitem()[1])
        assert (export["trophies"], export["settings"]["counts"]) == ({"stars": 2}, "off")
        assert export["games"][0]["rung"] == [3]
