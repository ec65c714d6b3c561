"""Anything can be deleted, with a moment to undo it, and stays deleted."""

from random import Random

import pytest

from tests.app.player import File
from tests.games import played

GAME = "seats=human-human&deals=1&dealer=1&speed=instant&seed="


def take(player, text):
    player.do("transfer")
    player.do("import", file=File(text))
    return player.page.panel


def rows(player):
    player.do("games")
    return player.page.panel.rows


def test_a_finished_game_is_deleted_undone_left_out_of_an_import_and_restored(visit):
    player = visit()
    player.finish(played(GAME + "a", 49).to_link())
    player.do("leave")
    old, [row] = player.export(), rows(player)
    player.do("delete", row.key)
    assert (player.page.panel.rows, len(player.device.archive)) == ((), 0)
    player.do(player.page.panel_notice.button.action)
    assert player.page.panel.rows == rows(player.new_tab()) == (row,)

    player.do("redraw")
    player.do("delete", row.key)
    player = player.reloaded()
    report = "Games added: 0. Already here: 0. Left out because you have deleted them: 1."
    assert (take(player, old).report, rows(player.new_tab())) == (report, ())
    player.do("restore")
    assert player.page.panel[-2:] == ("Games added: 1. Already here: 0.", False)
    assert rows(player.new_tab()) == (row,)


def test_a_deletion_travels_to_a_new_device_and_takes_nothing_from_one_that_has_the_game(visit):
    phone, laptop, tablet = visit(GAME + "a"), visit(), visit()
    take(laptop, old := phone.export())
    phone.do("delete", phone.save.key)
    for other in (laptop, tablet):
        take(other, phone.export())
    assert take(tablet, old).can_restore
    assert [len(each.all_games()) for each in (phone, laptop, tablet)] == [0, 1, 0]


def test_deleting_one_ending_leaves_the_other(visit):
    player = visit("way=choice&" + GAME + "a")
    other = visit("#speed=instant")
    take(other, player.export())
    other.do("open_game", player.save.key)
    other.do("lay", other.playable[-1])
    for each in (player, other):
        each.play_to("match-over")
    take(player, theirs := other.export())
    [kept] = [save for save in player.all_games() if save.fork]
    player.do("delete", player.save.key)
    take(player, theirs)
    assert player.all_games() == [kept]


@pytest.mark.parametrize("luck", range(6))
def test_whatever_is_played_deleted_undone_or_imported_the_games_are_those_not_deleted(visit, luck):
    rng, player, files, kept = Random(luck), visit(), [], set()
    for number in range(25):
        step = rng.choice(["begin", "finish", "delete", "undo", "export", "import", "tab"])
        if step in ("begin", "finish"):
            player.do("arrive", played(f"{GAME}s{number}", 49).to_link() + "&speed=instant")
            kept.add(player.save.key)
            if step == "finish":
                player.play_to("match-over")
        elif step in ("delete", "undo") and kept:
            player.do("delete", key := rng.choice(sorted(kept)))
            player.do("accept") if step == "undo" else kept.remove(key)
        elif step == "import" and files:
            take(player, rng.choice(files))
            player.do("close")
        elif step == "tab":
            player = player.new_tab()
        else:
            files.append(player.export())
        assert sorted(save.key for save in player.all_games()) == sorted(kept)
