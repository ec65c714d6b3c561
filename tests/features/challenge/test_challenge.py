from dataclasses import replace
from operator import sub

import pytest

from engine import Record
from tests.games import DEVICE, margin_of, played

DUEL = "way=choice&seats=human-medium&deals=1&dealer=1&n0=Ann&seed=abc"


def test_a_challenge_replays_my_seat_and_then_shows_both_games(visit):
    sender = visit(DUEL + "&speed=instant")
    sender.play_to("match-over")
    sender.do("challenge.send")
    sender.do("names")
    link = sender.page.panel.link
    assert Record.from_link(link) == replace(Record.from_link(DUEL), rival=sender.record.moves)

    friend = visit(link + "&speed=instant")
    assert friend.remarks.note.text.startswith(
        "Ann scored {}\xa0:\xa0{}.".format(*sender.record.replay().scores)
    )
    assert (friend.screen.seats[0].name, friend.laid) == ("You", ())
    while friend.playable:
        friend.do("lay", friend.playable[-1])
    comparison = friend.screen.sheet
    assert [side.name for side in comparison.sides] == ["You", "Ann"]
    for side, record in enumerate((friend.record, sender.record)):
        shown = [card.code for pair in comparison.pairs for card in pair.tricks[side].cards]
        assert shown == list(map(str, record.moves))
        assert comparison.sides[side].result.endswith(f"({margin_of(record)})")
    own, rival = (int(margin_of(game.record).replace("−", "-")) for game in (friend, sender))
    assert friend.screen.headline == (
        "You win the challenge!" if own > rival else "Ann wins the challenge"
    )
    assert not any(standing.wins for standing in friend.screen.standings)

    friend.do("continue")
    assert (friend.record.rival, friend.record.names) == ((), ("", ""))


def test_a_released_challenge_link_opens_with_its_target(visit):
    player = visit(DEVICE["challenge"]["link"])
    own, other = DEVICE["challenge"]["scores"]
    assert player.remarks.note.text.startswith(f"Анна scored {own}\xa0:\xa0{other}.")
    assert player.save.kind == "challenge"
    player.do("hide_greeting")
    assert "scored" not in player.remarks.note.text


def test_a_friend_can_give_a_name_which_follows_the_game(visit):
    friend = visit(DEVICE["challenge"]["link"] + "&speed=instant")
    friend.do("challenge.ask_name")
    friend.do("save_person", form={"name": " Bob "})
    assert (friend.page.panel, friend.reloaded().screen.seats[0].name) == (None, "Bob")
    friend.play_to("match-over")
    assert [side.name for side in friend.screen.sheet.sides] == ["Bob", "Анна"]
    friend.do("share")
    assert visit(friend.page.panel.link).screen.seats[0].name == "Bob"
    friend.do("close")
    friend.do("continue")
    assert friend.record.names == ("Bob", "")


def test_a_name_can_still_be_given_at_the_result(visit):
    friend = visit()
    friend.finish(DEVICE["challenge"]["link"])
    friend.do("challenge.ask_name")
    friend.do("save_person", form={"name": "Bob"})
    assert friend.screen.sheet.sides[0].name == "Bob"


def test_a_challenge_says_who_had_help(visit):
    sender = visit()
    sender.finish(DUEL + "&help=1")
    sender.do("challenge.send")
    friend = visit(sender.page.panel.link + "&speed=instant")
    assert "with help" in friend.remarks.note.text
    friend.play_to("match-over")
    assert [side.assisted for side in friend.screen.sheet.sides] == [False, True]


@pytest.mark.parametrize("name", ["", "Bob"])
def test_a_result_goes_back_with_a_name_and_reads_true_for_the_challenger(visit, name):
    games = [played(DUEL.replace("&n0=Ann", ""), luck=luck) for luck in range(6)]
    worst, *_, best = sorted(games, key=lambda game: sub(*game.replay().scores))
    friend = visit()
    friend.finish(replace(worst, moves=worst.moves[:-1], rival=best.moves).to_link())
    assert (friend.screen.buttons[0].label, friend.screen.mood) == ("Send my result", "lost")
    friend.do("challenge.send_result")
    friend.do("save_person", form={"name": name})

    challenger = visit(friend.page.panel.link)
    assert challenger.remarks.moments[-1].text == "The challenger wins"
    challenger.do("challenge.compare")
    names = [side.name for side in challenger.page.panel.sides]
    assert names == [name or "Challenged", "Challenger"]


def test_a_mistyped_name_is_corrected_and_no_older_copy_brings_it_back(visit):
    link, friend = DEVICE["challenge"]["link"], visit()
    friend.finish(link)
    for name in ("Zob", "Bob"):
        friend.do("challenge.ask_name")
        friend.do("save_person", form={"name": name})
        friend.do("leave")
        friend.do("arrive", link)
    assert friend.screen.sheet.sides[0].name == "Bob"
    friend.do("people.open")
    assert [(row.name, row.detail[:6]) for row in friend.page.panel.rows] == [("Bob", "1 game")]
