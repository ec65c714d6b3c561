import json

import pytest

from tests.app.player import FakeDevice, released_device
from tests.games import DEVICE, played

DUEL = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"


def overview(player):
    player.do("people.open")
    return player.page.panel


def specimens(player):
    player.do("collection.open")
    return player.page.panel.specimens


def games(player):
    player.do("games")
    return player.page.panel


def test_everyones_collection_counts_each_game_once_and_those_with_help_apart(visit):
    player = visit()
    assert ({each.times for each in specimens(player)}, overview(player).note[:13]) == (
        {"×0"},
        "Finish a game",
    )
    last = player.finish("seats=human-human&seed=abd")
    assert overview(player).note.startswith("Give the players names")
    duels = [player.finish(DUEL + str(n)).replay().deal for n in range(3)]
    helped = player.finish(DUEL + "&help=1").replay().deal
    player.finish("seats=easy-easy&deals=1")
    player = player.reloaded().reloaded()

    def pairs(*deals, takers=(0,)):
        return sum(t.score.points == 5 and t.taker in takers for deal in deals for t in deal.tricks)

    nameless = pairs(*last.replay().deals, takers=(0, 1))
    assert specimens(player)[0][2:] == (
        f"and {pairs(helped)} with hints",
        f"×{pairs(*duels) + nameless}",
    )
    assert (player.page_of().collection[0].times, len(games(player).rows)) == (
        f"×{pairs(*duels)}",
        6,
    )


def test_a_combination_that_came_only_with_hints_is_not_shown_as_none(visit):
    player = visit()
    [deal] = player.finish(DUEL + "&help=1").replay().deals
    pairs = sum(trick.taker == 0 and trick.score.points == 5 for trick in deal.tricks)
    pair = specimens(player)[0]
    assert (pair.times, pair.with_help) == (f"×{pairs}", "with hints")


def test_a_recent_game_opens_as_a_replay(visit):
    player = visit()
    record = player.finish(DUEL)
    player.do("leave")
    player.do("open_game", games(player).rows[0].key)
    assert (player.page.state, player.record) == ("replay", record)


@pytest.mark.parametrize("tally", ["as released", None, {"version": 99}, [1, 2]], ids=str)
def test_released_games_give_the_figures_that_they_gave_then(visit, tally):
    device = released_device()
    if tally != "as released":
        for key, text in device.archive.texts.items():
            device.archive.texts[key] = json.dumps(json.loads(text) | {"tally": tally})
    shown = specimens(visit(device=device))
    assert [specimen.times for specimen in shown] == DEVICE["shown"]["collection"]


def test_without_the_archive_they_say_so_and_never_claim_that_there_are_no_games(visit):
    device = FakeDevice()
    device.archive.is_blocked = True
    player = visit(device=device)
    assert (overview(player).note, player.page.panel.teams) == ("", ())
    assert games(player).notes == ()
    assert "missing" in player.page.panel_notice.text


def test_a_damaged_game_is_named_and_left_out(visit):
    device, key = released_device(), "0ba5ef5877a4e814"
    device.archive.texts[key] = device.archive.texts[key].replace("+03:00", "")
    shown = games(visit(device=device))
    assert (shown.notes[0].text[-13:], len(shown.notes)) == ("kept aside: 2", 3)
    assert any(line.text.endswith(f"2026-12-25 17:27, {key}") for line in shown.notes)
    assert sum(not row.status for row in shown.rows) == 4


@pytest.mark.parametrize("junk", [None, "x", -1, [6], [[5]], []], ids=str)
@pytest.mark.parametrize("part", [0, 1])
def test_a_spoilt_tally_is_worked_out_again(visit, part, junk):
    player = visit()
    player.finish(played("deals=1&seed=abc", 49).to_link())
    player.do("leave")
    shown, texts = (overview(player), specimens(player)), player.device.archive.texts
    for name, text in texts.items():
        data = json.loads(text)
        data["tally"][part] = junk
        texts[name] = json.dumps(data)
    assert (overview(tab := player.new_tab()), specimens(tab)) == shown


def test_every_finished_game_opens_a_page_at_a_time(visit):
    player = visit()
    records = [player.finish(played(f"deals=1&seed=s{n}", 49).to_link()) for n in range(17)]
    assert (len(games(player).rows), player.page.panel.has_more) == (10, True)
    player.do("more")
    assert (len(player.page.panel.rows), player.page.panel.has_more) == (17, False)
    player.do("open_game", player.page.panel.rows[-1].key)
    assert player.record == records[0]
    player.do("back")
    assert len(player.page.panel.rows) == 17


def test_a_draw_is_no_win(visit):
    records = (played(f"deals=1&seed=s{n}") for n in range(99))
    draw, player = next(game for game in records if len(set(game.replay().scores)) == 1), visit()
    player.finish(draw.with_moves(draw.moves[:-1]).to_link())
    assert player.page_of()[1:4] == (1, 0, 1)
