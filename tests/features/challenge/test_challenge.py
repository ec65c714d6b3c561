from dataclasses import replace

from app.text import cards as words
from engine import Record
from tests.games import DEVICE, margin_of

DUEL = "way=choice&seats=human-medium&deals=1&dealer=1&n0=Ann&seed=abc"


def test_a_challenge_replays_my_seat_and_then_shows_both_games(visit):
    sender = visit(DUEL + "&speed=instant")
    sender.play_to("match-over")
    sender.do("challenge")
    sender.do("names")
    link = sender.page.panel.link
    assert Record.from_link(link) == replace(Record.from_link(DUEL), rival=sender.record.moves)

    friend = visit(link + "&speed=instant")
    assert friend.screen.middle.tip.startswith(f"Ann: margin {margin_of(sender.record)} ")
    assert (friend.screen.seats[0].name, friend.laid) == ("Player", ())
    while friend.playable:
        friend.do("lay", friend.playable[-1])
    comparison = friend.screen.sheet
    assert [side.name for side in comparison.sides] == ["Player", "Ann"]
    for side, record in enumerate((friend.record, sender.record)):
        shown = [card.code for pair in comparison.pairs for card in pair.tricks[side].cards]
        assert shown == list(map(str, record.moves))
        assert comparison.sides[side].result.endswith(f"margin {margin_of(record)}")
    own, rival = (int(margin_of(game.record).replace("−", "-")) for game in (friend, sender))
    assert friend.screen.headline == f"{'Player' if own > rival else 'Ann'} wins the challenge"

    friend.do("continue")
    assert (friend.record.rival, friend.record.names) == ((), ("", ""))


def test_a_released_challenge_link_opens_with_its_target(visit):
    player = visit(DEVICE["challenge"]["link"])
    own, other = DEVICE["challenge"]["scores"]
    assert player.screen.middle.tip.startswith(f"Анна: margin {words.signed(own - other)} ")
    assert player.save.origin == "challenge"
    player.do("no_tips")
    assert player.screen.middle.tip == ""
