import asyncio
import json
import re
from dataclasses import dataclass

import pytest

from app.ui.actions import Intent
from tests.app.player import FakeDevice, released_device
from tests.games import FIXTURES, played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"
PINNED = (FIXTURES / "export-v1.json").read_text()


@dataclass
class File:
    content: bytes
    size: int = 1

    async def read(self):
        return self.content


def export(player):
    player.do("transfer")
    player.do("export")
    return player.device.downloads["poker-drunkard-2027-03-10.json"].encode()


def games_in(data):
    """A save's checksum is left out, since its link may have gained the first game's cards."""
    games = (game for game in data["games"] if isinstance(game, dict))
    return sorted((g["id"], g["started"], g["link"].partition("&way=")[2]) for g in games)


def import_(player, content, size=1):
    player.do("transfer")
    player.do("import", file=File(content, size))
    alert = player.page.panel_notice
    return (
        alert.text
        if alert
        else re.sub(r" People updated: \d+\.| \(.*\)", "", player.page.panel.report)
    )


def test_an_import_merges_and_a_second_one_changes_nothing(visit):
    phone, laptop = visit(), visit()
    phone.finish(DUEL)
    phone.do("arrive", played(DUEL, 4).to_link())
    phone.do("menu")
    for setting in ("sound", "four_colours"):
        phone.do("switch", setting)
    phone.set_speed("slow")
    laptop.finish(DUEL + "2")
    laptop.do("leave")
    laptop.set_speed("fast")

    assert import_(laptop, export(phone)) == "Games added: 2. Already here: 0."
    assert import_(laptop, export(phone)) == "Games added: 0. Already here: 2."
    assert len(laptop.device.archive) == 2
    assert [save.record for save in laptop.games.unfinished()] == [phone.record]
    assert (laptop.page.speed, laptop.page.four_colours) == ("fast", True)


def test_a_game_that_went_on_is_brought_up_to_date_and_one_that_forked_is_kept_twice(visit):
    phone, laptop = visit("way=choice&seats=human-human&deals=1"), visit()
    old = export(phone)
    import_(laptop, old)
    phone.do("close")
    phone.step()
    import_(laptop, export(phone))
    assert import_(laptop, old) == "Games added: 0. Already here: 1."
    [save] = laptop.games.unfinished()
    assert save.record == phone.record

    laptop.do("games")
    laptop.do("open_game", save.key)
    laptop.do("lay", phone.playable[-1])
    phone.do("close")
    phone.play_to("match-over")
    for _ in range(2):
        import_(laptop, export(phone))
    assert (len(laptop.games.unfinished()), len(laptop.device.archive)) == (1, 1)


@pytest.mark.parametrize(
    "content",
    [
        *(PINNED.encode(name) for name in ("ascii", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        PINNED.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(PINNED), indent="\t", sort_keys=True).encode(),
    ],
    ids=range(7),
)
def test_the_pinned_export_reads_the_same_however_an_editor_saved_it(visit, content):
    player = visit()
    assert import_(player, content) == "Games added: 2. Already here: 0."
    again, pinned = json.loads(export(player)), json.loads(PINNED)
    assert (games_in(again), again["settings"]) == (games_in(pinned), pinned["settings"])


@pytest.mark.parametrize(
    ("content", "size", "cause"),
    [
        (b"", 0, "empty"),
        (" \r\n".encode("utf-16"), 8, "empty"),
        (b"Dear Ann,", 9, "not an export"),
        (PINNED.encode("utf-16")[:-41], 1, "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff\x00", 10, "not an export"),
        (b'{"name": "poker-drunkard"}', 26, "not an export"),
        (PINNED[:-20].encode(), 1, "cut short"),
        (b'{"format": "poker-drunkard", "version": 1, "games": 3}', 1, "cut short or changed"),
        (b'"poker-drunkard"'.rjust(100_000, b"["), 1, "cut short or changed"),
        (PINNED.replace('"version": 1', '"version": 3', 1).encode(), 1, "newer version"),
        (PINNED.encode(), 50_000_001, "over 50 MB"),
        (b"[" + b"[]," * 1_300_000, 1, "200,000 games"),
        (PINNED.replace('"games": [', '"games": [' + "0," * 200_000).encode(), 1, "200,000 games"),
    ],
    ids=range(13),
)
def test_any_other_file_is_refused_with_its_cause(visit, content, size, cause):
    player = visit()
    assert cause in import_(player, content, size)
    assert (player.device.store, player.device.archive.texts) == ({}, {})


def test_a_damaged_game_is_exported_as_it_is_and_counted_on_import(visit):
    phone = visit(DUEL)
    phone.device.store["doc:games:bad"] = "{oops"
    assert "{oops" in json.loads(export(phone))["games"]
    assert import_(visit(), export(phone)).endswith("newer version: 1.")


def test_an_import_into_blocked_storage_says_so(visit):
    player = visit()
    player.device.archive.is_blocked = True
    assert "full or blocked" in import_(player, PINNED.encode())


def test_a_released_device_exports_what_it_exported_then_and_that_file_imports(visit):
    released = (FIXTURES / "device-v1-export.json").read_bytes()
    then, now = json.loads(released), json.loads(export(visit(device=released_device())))
    assert (games_in(now), len(now["games"]), now["settings"]) == (
        games_in(then),
        8,
        then["settings"],
    )
    player = visit()
    assert import_(player, released).startswith("Games added: 7. Already here: 0. Left out")
    assert player.controller.settings.stored() == then["settings"]


def test_a_game_with_two_endings_settles_at_each_ending_once_on_both_devices(visit):
    phone, laptop = visit(DUEL + "&speed=instant"), visit("speed=instant")
    import_(laptop, export(phone))
    phone.do("close")
    laptop.do("games")
    laptop.do("open_game", phone.save.key)
    laptop.do("lay", laptop.playable[-1])
    endings = []
    for player in (phone, laptop):
        player.play_to("match-over")
        endings.append(player.record.to_link())
        player.do("leave")
    for _ in range(3):
        files = export(phone), export(laptop)
        import_(laptop, files[0])
        import_(phone, files[1])
        for player in (phone, laptop):
            assert sorted(game["link"] for game in json.loads(export(player))["games"]) == sorted(
                endings
            )
            assert len(player.device.archive) == 2


@pytest.mark.parametrize("call", ["keys", "add"])
def test_cards_laid_while_an_import_runs_stay(visit, call):
    phone = visit(played("way=choice&seats=human-human&deals=1", 5).to_link() + "&speed=instant")
    laptop = visit()
    import_(laptop, export(phone))
    laptop.do("games")
    laptop.do("open_game", phone.save.key)
    laptop.do("lay", laptop.playable[0])
    further = laptop.record
    laptop.finish(DUEL)

    archive, method = phone.device.archive, getattr(phone.device.archive, call)

    async def while_the_player_lays(*given, **named):
        delattr(archive, call)
        phone.controller.handle(Intent("close"))
        phone.controller.handle(Intent("lay", phone.playable[-1]))
        await asyncio.sleep(0)
        return await method(*given, **named)

    setattr(archive, call, while_the_player_lays)
    phone.do("import", file=File(export(laptop)))
    phone.do("lay", phone.playable[0])
    assert (len(phone.record.moves), phone.page.notice) == (7 + (call == "add"), "")
    records = {save.record for save in phone.games.unfinished()}
    assert phone.record in records
    assert any(record.continues(further) for record in records)


def test_an_import_brings_the_game_on_the_table_up_to_date(visit):
    phone, laptop = visit("way=choice&seats=human-human&deals=1"), visit()
    import_(laptop, export(phone))
    laptop.do("games")
    laptop.do("open_game", phone.save.key)
    laptop.step()
    assert import_(phone, export(laptop)) == "Games added: 1. Already here: 0."
    assert (phone.record, phone.device.settings_applied) == (laptop.record, 1)


def test_an_export_without_the_archive_says_what_it_lacks(visit):
    (device := FakeDevice()).archive.is_blocked = True
    player = visit("", device)
    player.do("transfer")
    player.do("export")
    assert (player.device.downloads, player.page.panel_notice.text[-17:]) == (
        {},
        "no file was made.",
    )
    player.do("arrive", DUEL)
    assert len(json.loads(export(player))["games"]) == 1
    assert "lacks them" in player.page.panel_notice.text


@pytest.mark.parametrize("field", ["name", "avatar", "same_as"])
def test_a_person_with_an_overlong_field_is_left_out_and_counted(visit, field):
    anna = {"changed": 1, "name": "Anna", "avatar": "", "same_as": ""}
    people = [anna | {"name": "Boris", field: "ﷺ" * 4001}, anna]
    player = visit()
    report = import_(player, json.dumps(json.loads(PINNED) | {"people": people}).encode())
    assert report.endswith("newer version: 1.")
    assert "Anna" in [person.name for person in player.controller.people.all()]


def test_overlong_settings_and_unknown_fields_are_not_stored(visit):
    export, player = json.loads(PINNED), visit()
    export["settings"] = {"name": "a" * 4001, "b" * 33: "on"}
    export["games"][0]["unknown"] = "a" * 20_001
    import_(player, json.dumps(export).encode())
    assert "aaaa" not in repr([player.device.store, player.device.archive.texts])
    assert player.controller.settings.stored() == {}


def test_importing_the_ending_of_the_game_on_screen_shows_its_result(visit):
    phone, laptop = visit(played(DUEL, 4).to_link() + "&speed=instant"), visit()
    import_(laptop, export(phone))
    laptop.do("close")
    laptop.do("open_game", phone.save.key)
    phone.do("close")
    phone.play_to("match-over")
    assert import_(laptop, export(phone)).startswith("Games added: 1.")
    assert (laptop.page.state, laptop.record) == ("match-over", phone.record)
    assert laptop.reloaded().page.state == "match-over"
    laptop.do("games")
    assert len(laptop.page.panel.rows) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"ended": "2500-01-01T00:00:00+00:00"},
        {"corrections": 2**53 - 1},
        {"began_at": 10**9},
        {"fork": -1},
        {"players": ["a"]},
        {"kind": "unknown"},
    ],
    ids=str,
)
def test_a_value_that_play_could_never_reach_is_refused(visit, change):
    data = json.loads(export(visit(DUEL)))
    data["games"][0] |= change
    data["people"] = [{"name": "Ann", "id": "a", "named": 2**53 - 1}]
    report = import_(visit(), json.dumps(data).encode())
    assert report.endswith("newer version: 2.")
