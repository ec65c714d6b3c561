"""A game from a link counts for the person who plays it here."""

import pytest

from tests.app.test_transfer import export, import_
from tests.features.people.test_names import start
from tests.features.people.test_people import listed, scores_against
from tests.games import DEVICE

SOLO = "seats=human-easy&deals=1&seed=abc"


def device_of(visit, *names):
    """These people have played here, and the set-up form names nobody."""
    player = visit("speed=instant")
    start(player, *names) if len(names) > 1 else start_alone(player, *names)
    player.play_to("match-over")
    player.do("leave")
    return player.new_tab("speed=instant")


def start_alone(player, name):
    player.do("start", form=player.device.setup_form | {"name0": name})


def games(player):
    return {name: int(detail.split()[0]) for name, detail in listed(player).items()}


def test_the_senders_name_makes_no_person_in_the_game_or_its_rematch(visit):
    player = visit(SOLO + "&n0=Ann&speed=instant")
    assert player.screen.seats[0].name == "Ann"
    player.play_to("match-over")
    player.do("continue")
    player.play_to("match-over")
    assert games(player) == {"You": 2}
    player.do("leave")
    assert not any(hasattr(scene, "people") for scene in player.page.seating)


@pytest.mark.parametrize("link", [SOLO, SOLO + "&n0=Ann", DEVICE["challenge"]["link"]])
def test_it_counts_for_the_only_named_person_here(visit, link):
    player, laptop = device_of(visit, "Bob"), visit()
    player.do("arrive", link)
    assert player.reloaded().screen.seats[0].name == "Bob"
    player.play_to("match-over")
    assert "Bob" in player.game.link.to_text()
    import_(laptop, export(player))
    assert games(player) == games(laptop) == {"Bob": 2}


def test_the_daily_deal_counts_for_the_only_named_person_here(visit):
    player = device_of(visit, "Bob")
    player.do("daily.open")
    player.do("daily.play")
    player.play_to("match-over")
    assert games(player) == {"Bob": 2}


def test_where_several_play_the_result_asks_and_the_answer_can_be_changed(visit):
    player = device_of(visit, "Bob", "Vera")
    player.finish(SOLO + "&n0=Ann")
    assert player.screen.buttons[0].label == "Who played?"
    for name, other in (("Bob", "Vera"), ("Vera", "Bob")):
        player.do("people.ask_who_played")
        [seat] = player.page.panel.seats
        options = {option.label: option.value for option in seat.people}
        assert [*options] == ["Bob", "Vera", "Ann", "No name"]
        player.do("people.name_player", options[name])
        assert player.screen.standings[0].name == name
        player.do("leave")
        assert games(player) == {name: 2, other: 1}
        player.do("arrive", SOLO)


def test_where_several_play_it_counts_for_the_one_whom_the_form_seats(visit):
    player = device_of(visit, "Bob", "Vera")
    player.device.setup_form["name0"] = "Vera"
    player.finish(SOLO + "&n0=Bob")
    assert games(player) == {"Bob": 1, "Vera": 2}


def test_in_a_game_for_two_the_sender_is_only_an_opponent(visit):
    player = device_of(visit, "Bob")
    player.finish("seats=human-human&deals=1&seed=abc&n0=Ann&n1=Bob")
    player.do("continue")
    player.play_to("match-over")
    assert [each.name for each in player.screen.standings] == ["Ann", "Bob"]
    assert games(player) == {"Bob": 3}
    assert "Ann" in scores_against(player, "Bob")
