"""Cards that this device has played before make a practice game, by whatever route they come."""

from random import Random

import pytest

from engine import Record
from engine.view import winners
from tests.app.player import released_device
from tests.app.test_transfer import export, import_
from tests.features.people.test_collection import specimens
from tests.games import played
from tests.sweeps import few_of

CARDS = "way=choice&deals=1&seed=abc&speed=instant"
SOLO = CARDS + "&seats=human-easy&dealer=1"


def delete(player):
    """Delete the game that is on screen."""
    game = player.save.key
    player.do("games")
    player.do("delete", game)
    player.do("close")


@pytest.mark.parametrize(
    ("keys", "is_practice"),
    [
        ("seats=human-hard&dealer=1", True),
        ("seats=easy-human&dealer=0", True),
        ("seats=human-human&dealer=0", True),
        ("seats=human-easy&dealer=1&house=ace", True),
        ("seats=human-easy&dealer=0", False),
        ("seats=easy-human&dealer=1", False),
        ("seats=human-easy-easy&dealer=2", False),
    ],
)
def test_the_deck_and_the_seat_decide(visit, keys, is_practice):
    player = visit()
    player.finish(SOLO)
    player.do("leave")
    assert player.new_tab(f"{CARDS}&{keys}").save.practice == is_practice


@pytest.mark.parametrize("seats", ["human-easy", "human-human"])
def test_only_the_first_swap_of_seats_is_no_repeat(visit, seats):
    link, player = f"{CARDS}&seats={seats}&dealer=1", visit()
    player.finish(link)
    for is_practice in (False, True):
        player.do("swap.play")
        assert player.save.practice == is_practice
        player.play_to("match-over")
        player.do("leave")
        player = player.new_tab(link)


def test_ones_own_challenge_shows_ones_result_and_can_only_be_practised(visit):
    player = visit()
    ending = player.finish(SOLO)
    player.do("challenge.send")
    challenge = player.page.panel.link
    player.do("close")
    player.do("leave")
    player = player.new_tab(challenge)
    assert (player.page.state, player.record) == ("match-over", ending)
    player.do("play_again")
    assert (player.record.rival, player.screen.progress.standing) == (ending.moves, "Practice")
    player.play_to("match-over")
    assert [side.assisted for side in player.screen.sheet.sides] == [True, False]


def test_a_practice_game_counts_apart_and_in_no_running_score(visit):
    player = visit()
    player.finish(SOLO)
    player.do("people.open")
    [record] = player.page.panel.rows
    collection = specimens(player)
    player.do("arrive", SOLO)
    player.do("play_again")
    player.play_to("match-over")
    assert player.notes == ["A practice game: these cards had been played here before."]
    player.do("games")
    assert [row.detail.endswith("Practice") for row in player.page.panel.rows] == [True, False]
    player.do("people.open")
    assert player.page.panel.rows == (record,)
    player.do("people.open_person", record.value)
    assert player.page.panel.remarks == "Practice games, counted apart: 1"
    assert (player.page.panel.collection, len(player.page.panel.trend.bars)) == (collection, 1)
    player.do("close")
    player.do("continue")
    player.play_to("match-over")
    games = [save for save in player.all_games() if not save.practice]
    wins = [sum(winners(save.tally.scores) == (n,) for save in games) for n in (0, 1)]
    assert (len(games), player.screen.running_score) == (2, "{} : {}".format(*wins))


def test_imported_games_and_those_of_an_earlier_release_have_been_played(visit):
    phone, laptop = visit(), visit()
    laptop.finish(SOLO)
    phone.finish(SOLO.replace("abc", "other"))
    import_(laptop, export(phone))
    assert laptop.new_tab(SOLO.replace("abc", "other").replace("easy", "hard")).save.practice

    device = released_device()
    old = next(text for text in device.archive.texts.values() if "human-hard" in text)
    record = Record.from_link(old.split('"link": "')[1].split('"')[0]).afresh()
    device.store["setting:guided"] = "yes"
    link = f"seats=human-easy&dealer={record.dealer}&seed={record.seed}"
    assert visit(link, device).save.practice


def test_cards_stay_played_for_the_visit_if_storage_is_full(visit):
    player = visit(SOLO)
    player.step()
    player.device.store.is_full = True
    delete(player)
    player.do("arrive", SOLO)
    assert player.save.practice


def test_a_game_that_came_half_played_has_not_been_played_here(visit):
    player = visit(played(SOLO, 10).to_link())
    delete(player)
    assert not player.new_tab(SOLO).save.practice


@pytest.mark.parametrize("luck", few_of(range(12), 3))
def test_whatever_is_left_deleted_or_reopened_only_a_hands_first_game_is_fresh(visit, luck):
    rng, player, first_games = Random(luck), visit(), {}
    for _ in range(30):
        seed, dealer, level = rng.choice("ab"), rng.randrange(2), rng.choice(["easy", "medium"])
        link = f"way=choice&deals=1&speed=instant&seats=human-{level}&dealer={dealer}&seed={seed}"
        player = player.new_tab(link)
        if player.page.state == "match-over":
            player.do("play_again")
        step = rng.choice(["look", "look", "card", "card", "hint", "finish"])
        if step != "look":
            player.do("coach.hint") if step == "hint" else player.step()
            is_first = first_games.setdefault((seed, dealer), player.save.key) == player.save.key
            assert player.save.practice != is_first
        if step == "finish":
            player.play_to("match-over")
            player.do("leave")
        elif player.page.state == "playing" and rng.random() < 0.5:
            delete(player)


def test_an_untouched_game_says_that_it_is_practice_once_another_has_played_its_cards(visit):
    player = visit(SOLO)
    waiting = player.save.key
    player.finish(SOLO.replace("easy", "medium"))
    player.do("leave")
    player.do("open_game", waiting)
    assert (player.save.key, player.screen.progress.standing) == (waiting, "Practice")
