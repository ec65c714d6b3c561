"""A link never makes a second game of one that is on this device, nor changes one unasked."""

from dataclasses import replace
from random import Random

import pytest

from tests.games import played

SOLO = "way=choice&seats=human-easy&deals=1&dealer=1&seed=abc"
PAIR = "way=choice&seats=human-human&deals=1&dealer=1&seed=abc&n0=Ann&n1=Bob"


def stored(player):
    """The length of each game on the device, and whether it was practice."""
    return sorted((len(save.record.moves), save.practice) for save in player.all_games())


def carry_on(player):
    if "carry_on" in player.buttons:
        player.do("carry_on")
    if player.page.panel:
        player.do("yes")


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_finished_games_link_opens_its_result_and_offers_a_practice_game(visit, is_archived):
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
    assert player.screen.buttons[0].label == "Play again"
    player.do("play_again")
    assert stored(player) == [(0, True), (50, False)]
    assert player.new_tab(SOLO).save.key == player.save.key


def test_a_link_reads_only_the_archived_games_with_its_cards(visit):
    player = visit()
    for link in (SOLO, SOLO + "d", SOLO + "e"):
        player.finish(link)
        player.do("leave")
    assert not player.new_tab(SOLO + "f").games.archive.by_key
    for link in (SOLO, SOLO + "d", SOLO + "e"):
        assert player.new_tab(link).page.state == "match-over"


@pytest.mark.parametrize("sent", [0, 7, 49])
@pytest.mark.parametrize("has_names", [False, True])
def test_a_game_that_comes_back_a_card_further_moves_on_when_asked(visit, sent, has_names):
    record = played(PAIR, sent)
    player, further = visit(record.to_link()), played(record.to_link(), 1)
    game = player.save.key
    player.do("arrive", (further if has_names else replace(further, names=("", ""))).to_link())
    assert player.games.get(game).record == record
    carry_on(player)
    assert (player.save.key, player.record, stored(player)) == (game, further, [(sent + 1, False)])


@pytest.mark.parametrize("own_cards", [0, 2, 40])
def test_a_friends_ending_opens_by_itself_and_my_game_still_waits(visit, own_cards):
    player = visit(played(SOLO, own_cards).to_link())
    own, ending = player.save, played(player.record.to_link())
    player.do("arrive", ending.to_link())
    assert (player.page.state, player.record, player.page.panel) == ("replay", ending, None)
    assert player.remarks.moments[-1].text == "Your own game still waits."
    player.do("carry_on")
    assert player.page.panel.text.endswith("its result counts as yours.")
    player.do("no")
    assert player.games.unfinished() == [own]
    player.do("seek", "45")
    assert not any("waits" in line.text for line in player.remarks.moments)
    player.do("people.open")
    assert player.page.panel.rows == ()


@pytest.mark.parametrize("answer", ["no", "close", "back"])
def test_a_friends_game_so_far_is_a_game_of_its_own_unless_i_carry_on(visit, answer):
    player = visit(SOLO + "&speed=instant")
    player.step()
    own, further = player.record, played(player.record.to_link(), 10)
    player.do("arrive", further.to_link())
    assert "10 more cards" in player.page.panel.text
    player.do(answer)
    assert (player.record, stored(player)) == (further, [(2, False), (12, True)])
    assert own in [save.record for save in player.games.unfinished()]
    player = player.new_tab(further.to_link())
    player.do("yes")
    assert (player.record, stored(player)) == (further, [(12, False)])


def test_a_game_that_has_gone_on_in_another_tab_meanwhile_is_not_carried_on(visit):
    player = visit(PAIR)
    further = played(PAIR, 3)
    other = player.new_tab()
    player.do("arrive", further.to_link())
    other.do("lay", next(code for code in other.playable if code != str(further.moves[0])))
    player.do("yes")
    assert "another tab" in player.page.notice
    assert [length for length, _practice in stored(player)] == [1, 3]


def test_a_replays_link_does_not_finish_the_game_that_was_played_on_from_it(visit):
    link = played(PAIR).to_link()
    player = visit(link)
    player.do("seek", "40")
    player.do("play_on")
    player.do("arrive", link)
    assert (player.page.state, stored(player)) == ("replay", [(40, False)])


@pytest.mark.parametrize("seed", range(4))
def test_a_game_played_by_links_is_one_game_on_each_device_whichever_are_opened_again(visit, seed):
    random, players = Random(seed), [visit(PAIR + "&speed=instant") for _ in range(2)]
    links = [PAIR]
    while not players[0].record.is_finished:
        player = players[len(links) % 2]
        for link in (*random.sample(links, min(2, len(links))), links[-1]):
            player.do("arrive", link + "&speed=instant")
            carry_on(player)
        for _ in range(min(random.randint(1, 6), 50 - len(player.record.moves))):
            player.do("lay", random.choice(player.playable))
        links.append(player.record.to_link())
    for player in players:
        for link in (links[-1], *random.sample(links, 3)):
            player.do("arrive", link)
            carry_on(player)
        assert stored(player) == [(50, False)]
