"""A link never makes a second game of one that is on this device."""

from dataclasses import replace
from random import Random

import pytest

from tests.games import played

SOLO = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"
PAIR = "way=choice&seats=human-human&deals=1&dealer=1&seed=abc&n0=Ann&n1=Bob"


def stored(player):
    """The length of each game on the device, and whether it was assisted."""
    player.run(lambda: player.loop.create_task(player.controller.library.read()))
    games = player.controller.library.latest.games
    return sorted((len(game.save.record.moves), game.save.assisted) for game in games)


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_finished_games_link_opens_its_result_and_offers_an_assisted_game(visit, is_archived):
    player = visit()
    ending = player.finish(SOLO)
    if is_archived:
        player.do("leave")
    player.do("arrive", SOLO + "&speed=instant")
    player = player.reloaded()
    assert (player.page.state, player.record, stored(player)) == (
        "match-over",
        ending,
        [(50, False)],
    )
    assert player.screen.suggestion.label == "Play again"
    player.do("play_again")
    assert stored(player) == [(0, True), (50, False)]
    assert player.new_tab(SOLO).save.id == player.save.id


def test_only_a_link_that_may_have_been_played_waits_for_the_archive(visit):
    player = visit()
    for link in (SOLO, SOLO + "d", SOLO + "e"):
        player.finish(link)
        player.do("leave")
    assert player.new_tab(SOLO + "f").device.pages[0].state == "playing"
    for link in (SOLO, SOLO + "d", SOLO + "e"):
        assert player.new_tab(link).page.state == "match-over"


@pytest.mark.parametrize("sent", [0, 7, 49])
@pytest.mark.parametrize("has_names", [False, True])
def test_a_game_that_comes_back_a_card_further_moves_on(visit, sent, has_names):
    record = played(PAIR, sent)
    player, further = visit(record.to_link()), played(record.to_link(), 1)
    game = player.save.id
    player.do("arrive", (further if has_names else replace(further, names=("", ""))).to_link())
    assert (player.save.id, player.record, stored(player)) == (game, further, [(sent + 1, False)])


def test_a_friends_ending_with_the_same_cards_leaves_my_game_alone(visit):
    player = visit(SOLO)
    player.do("arrive", played(SOLO).to_link())
    assert (player.page.state, stored(player)) == ("replay", [(0, False)])


def test_a_replays_link_does_not_finish_the_game_that_was_played_on_from_it(visit):
    link = played(PAIR).to_link()
    player = visit(link)
    player.do("seek", "40")
    player.do("play_on")
    player.do("arrive", link)
    assert (player.page.state, stored(player)) == ("replay", [(40, True)])


@pytest.mark.parametrize("seed", range(4))
def test_a_game_played_by_links_is_one_game_on_each_device_whichever_are_opened_again(visit, seed):
    random, players = Random(seed), [visit(PAIR + "&speed=instant") for _ in range(2)]
    links = [PAIR]
    while not players[0].record.is_finished:
        player = players[len(links) % 2]
        for link in (*random.sample(links, min(2, len(links))), links[-1]):
            player.do("arrive", link + "&speed=instant")
        for _ in range(min(random.randint(1, 6), 50 - len(player.record.moves))):
            player.do("lay", random.choice(player.playable))
        links.append(player.record.to_link())
    for player in players:
        for link in (links[-1], *random.sample(links, 3)):
            player.do("arrive", link)
        assert stored(player) == [(50, False)]
