from dataclasses import replace

from app.text import cards as words
from engine import Record
from tests.games import DEVICE, margin_of

DUEL = "way=choice&seats=human-medium&deals=1&dealer=1&n0=Ann&seed=abc"


def test_a_challenge_replays_my_seat_and_then_shows_both_games(visit):
    sender = visit(DUEL + "&speed=instant")
    sender.play_to("match-over")
    sender.do("challenge.send")
    sender.do("names")
    link = sender.page.panel.link
    assert Record.from_link(link) == replace(Record.from_link(DUEL), rival=sender.record.moves)

    friend = visit(link + "&speed=instant")
    assert friend.screen.middle.tip.text.startswith(
        f"Ann got a margin of {margin_of(sender.record)}."
    )
    assert (friend.screen.seats[0].name, friend.laid) == ("You", ())
    while friend.playable:
        friend.do("lay", friend.playable[-1])
    comparison = friend.screen.sheet
    assert [side.name for side in comparison.sides] == ["You", "Ann"]
    for side, record in enumerate((friend.record, sender.record)):
        shown = [card.code for pair in comparison.pairs for card in pair.tricks[side].cards]
        assert shown == list(map(str, record.moves))
        assert comparison.sides[side].result.endswith(f"margin {margin_of(record)}")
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
    assert player.screen.middle.tip.text.startswith(
        f"Анна got a margin of {words.signed(own - other)}."
    )
    assert player.save.origin == "challenge"
    player.do("challenge.hide_greeting")
    assert "margin" not in player.screen.middle.tip.text


def test_a_friend_can_give_a_name_which_follows_the_game(visit):
    friend = visit(DEVICE["challenge"]["link"] + "&speed=instant")
    friend.do("challenge.ask_name")
    friend.do("challenge.give_name", form={"name": " Bob "})
    assert (friend.page.panel, friend.reloaded().screen.seats[0].name) == (None, "Bob")
    friend.play_to("match-over")
    assert [side.name for side in friend.screen.sheet.sides] == ["Bob", "Анна"]
    assert "challenge.ask_name" not in friend.buttons
    friend.do("share")
    assert "Bob" not in friend.page.panel.link
    friend.do("names")
    assert visit(friend.page.panel.link).screen.seats[0].name == "Bob"
    friend.do("close")
    friend.do("continue")
    assert friend.record.names == ("Bob", "")


def test_a_name_can_still_be_given_at_the_result(visit):
    friend = visit()
    friend.finish(DEVICE["challenge"]["link"])
    friend.do("challenge.ask_name")
    friend.do("challenge.give_name", form={"name": "Bob"})
    assert friend.screen.sheet.sides[0].name == "Bob"


def test_a_challenge_says_who_had_help(visit):
    sender = visit()
    sender.finish(DUEL + "&help=1")
    sender.do("challenge.send")
    friend = visit(sender.page.panel.link + "&speed=instant")
    assert "with hints" in friend.screen.middle.tip.text
    friend.play_to("match-over")
    assert [side.assisted for side in friend.screen.sheet.sides] == [False, True]
