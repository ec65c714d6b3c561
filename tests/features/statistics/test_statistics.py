import json

import pytest

from tests.app.player import FakeDevice, released_device
from tests.games import DEVICE, played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"


def overview(player):
    player.do("statistics.open")
    return player.page.panel


def test_games_are_counted_once_by_way_level_and_help(visit):
    player = visit()
    assert overview(player).is_blank
    duels = [player.finish(DUEL + str(n)).replay().deal for n in range(3)]
    player.do("arrive", played(DUEL).to_link())
    player.do("seek", "0")
    player.do("play_on")
    player.play_to("match-over")
    player.finish("seats=easy-easy&deals=1")
    last = player.finish("seats=human-human&seed=abd")
    shown = overview(player.reloaded().reloaded())

    [people, easy], [helped] = (group.rows for group in shown.groups)
    assert people[:3] == ("Classic, between people", 1, "—")
    assert easy[:3] == (
        "Choice, against easy",
        3,
        str(sum(a >= b for a, b in (d.scores for d in duels))),
    )
    assert float(easy.mean) == round(sum(deal.scores[0] for deal in duels) / 3, 1)
    own = [trick.score.points for deal in duels for trick in deal.tricks if trick.taker == 0]
    both = [trick.score.points for deal in last.replay().deals for trick in deal.tricks]
    assert (helped.games, len(shown.collection), len(shown.games.rows)) == (1, 9, 6)
    assert shown.collection[0].times == f"×{(own + both).count(5)}"
    assert easy.best == {5: "Pair", 7: "Two pair", 10: "Three of a kind"}[max(own)]


def test_a_combination_that_came_only_with_hints_is_not_shown_as_none(visit):
    player = visit()
    [deal] = player.finish(DUEL + "&help=1").replay().deals
    pairs = sum(trick.taker == 0 and trick.score.points == 5 for trick in deal.tricks)
    pair = overview(player).collection[0]
    assert (pair.times, pair.with_help) == (f"×{pairs}", "with hints")


def test_a_recent_game_opens_as_a_replay(visit):
    player = visit()
    record = player.finish(DUEL)
    player.do("leave")
    player.do("open_game", overview(player).games.rows[0].key)
    assert (player.page.state, player.record) == ("replay", record)


@pytest.mark.parametrize("tally", ["as released", None, {"version": 99}, [1, 2]], ids=str)
def test_released_games_give_the_figures_that_they_gave_then(visit, tally):
    device = released_device()
    if tally != "as released":
        for key, text in device.archive.texts.items():
            device.archive.texts[key] = json.dumps(json.loads(text) | {"tally": tally})
    shown = overview(visit(device=device))
    rows = [list(map(str, row[:3] + row[4:])) for group in shown.groups for row in group.rows]
    assert rows == DEVICE["shown"]["totals"]
    assert [specimen.times for specimen in shown.collection] == DEVICE["shown"]["collection"]


def test_without_the_archive_they_say_so_and_never_claim_that_there_are_no_games(visit):
    device = FakeDevice()
    device.archive.is_blocked = True
    player = visit(device=device)
    assert (overview(player).is_blank, player.page.panel.collection) == (False, ())
    assert "missing" in player.page.panel_notice.text


def test_a_damaged_game_is_named_and_left_out(visit):
    device, key = released_device(), "0ba5ef5877a4e814"
    device.archive.texts[key] = device.archive.texts[key].replace("+03:00", "")
    shown = overview(visit(device=device))
    assert len(shown.unreadable) == 2
    assert any(line.text.endswith(f"2026-12-25 17:27, {key}") for line in shown.unreadable)
    assert sum(row.games for group in shown.groups for row in group.rows) == 4


@pytest.mark.parametrize("junk", [None, "x", -1, [6], [[5]], []], ids=str)
@pytest.mark.parametrize("part", [0, 1])
def test_a_spoilt_tally_is_worked_out_again(visit, part, junk):
    player = visit()
    player.finish(played("deals=1&seed=abc", 49).to_link())
    player.do("leave")
    shown, texts = overview(player), player.device.archive.texts
    for name, text in texts.items():
        data = json.loads(text)
        data["tally"][part] = junk
        texts[name] = json.dumps(data)
    assert overview(player.new_tab()) == shown


def test_every_finished_game_opens_a_page_at_a_time(visit):
    player = visit()
    games = [player.finish(played(f"deals=1&seed=s{n}", 49).to_link()) for n in range(17)]
    assert (len(overview(player).games.rows), player.page.panel.games.has_more) == (10, True)
    player.do("more")
    assert (len(player.page.panel.games.rows), player.page.panel.games.has_more) == (17, False)
    player.do("open_game", player.page.panel.games.rows[-1].key)
    assert player.record == games[0]
    player.do("back")
    assert len(player.page.panel.games.rows) == 17


def test_a_draw_is_no_win(visit):
    games = (played(f"deals=1&seed=s{n}") for n in range(99))
    draw, player = next(game for game in games if len(set(game.replay().scores)) == 1), visit()
    player.finish(draw.with_moves(draw.moves[:-1]).to_link())
    [row] = overview(player).groups[0].rows
    assert (row.games, row.wins, row.draws) == (1, "0", 1)
