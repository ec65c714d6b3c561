"""A second kind of game behind the same screens: its other seat's cards come from elsewhere."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.records import view_of
from app.game.view import MatchView
from engine import Rules
from engine.cards import DECK
from engine.view import Board
from tests.games import CHOICE, played, records, rngs, with_secrets_shuffled

OURS, THEIRS = DECK[::2], DECK[1::2]


class ScriptedGame:
    """It has no record, seed or deal, and learns each of seat 0's cards only as it is laid."""

    key = kind = "scripted"
    held_seats = (1,)
    talk = None
    open_hands = is_saved = False
    record = link = None

    def __init__(self, rules=CHOICE):
        self.board = Board(players=2, dealer=0, rules=rules, table=(), tricks=())
        self.earlier = ()
        self.taken = []
        self.listener = None

    def view(self, seat=None):
        assert seat in (None, 1), "the screen asked for another device's hand"
        held = [card for card in OURS if card not in self.board.laid]
        hand = tuple(held) if seat == 1 and self.board.rules.choose_cards else ()
        return MatchView(
            ("human", "human"), ("Far", "Near"), 2, self.earlier, self.board, (), seat, hand
        )

    def watch(self, listener):
        self.listener = listener

    def lay(self, card):
        assert self.board.turn == 1, "the screen laid a card out of turn"
        self.taken.append(card)
        self.receive(card or OURS[len(self.taken) - 1])

    def receive(self, card):
        table, tricks = self.board.table_and_tricks_after(card)
        self.board = replace(self.board, table=table, tricks=tricks)
        self.listener()

    def next_deal(self):
        self.earlier += (self.board.scores,)
        self.board = replace(self.board, tricks=())
        self.listener()

    def rematch(self):
        return ScriptedGame(self.board.rules)

    is_behind = False

    async def play_for_others(self):
        pass


def sit_down(visit, game, link=""):
    player = visit(link)
    player.run(lambda: (player.controller.play(game), player.controller.refresh()))
    return player


def send(player, game, card):
    player.run(lambda: game.receive(card))


def test_a_whole_match_is_played_and_shown_from_the_held_seat(visit):
    game = ScriptedGame()
    player = sit_down(visit, game, "speed=instant")
    assert [seat.name for seat in player.screen.seats if seat.edge == "near"] == ["Near"]
    for state in ("deal-over", "match-over"):
        for card in Random(1).sample(THEIRS, 25):
            assert player.playable == [str(card) for card in game.view(1).hand]
            player.step()
            assert player.playable == []
            send(player, game, card)
        assert player.page.state == state
        totals = tuple(standing.total for standing in player.screen.standings)
        assert totals == game.view().scores != (0, 0)
        assert player.buttons == []
        player.do("continue")
    assert game.taken == [*OURS[:25]] * 2
    assert player.game is not game
    stored = [key for key in player.device.store if not key.startswith("setting:")]
    assert (stored, player.device.warnings) == ([], [])


def test_a_card_from_elsewhere_is_drawn_with_no_tap_and_its_trick_pauses(visit):
    game = ScriptedGame()
    game.board = replace(game.board, dealer=1, table=(*THEIRS[:2], *OURS[:2]))
    player = sit_down(visit, game)
    player.do("lay", str(OURS[5]))
    assert game.taken == []
    send(player, game, THEIRS[2])
    assert [card.code for card in player.laid][-1] == str(THEIRS[2])
    assert (player.device.sounds[:2], player.playable) == (["slide", "snap"], [])
    player.wait_out_trick()
    assert len(player.playable) == 24


def test_in_classic_the_screen_flips_without_knowing_the_card(visit):
    game = ScriptedGame(Rules())
    player = sit_down(visit, game)
    player.step()
    assert (game.taken, player.laid[0].code) == ([None], str(OURS[0]))


def test_a_game_that_was_left_cannot_take_the_page_back(visit):
    game = ScriptedGame()
    player = sit_down(visit, game)
    player.do("leave")
    assert "lost" in player.page.panel.text
    player.do("yes")
    send(player, game, THEIRS[0])
    assert (player.page.state, player.device.sounds) == ("setup", ["shuffle"])


@given(records(), st.integers(0, 1), rngs)
def test_a_view_is_the_same_whatever_the_seed_and_the_hidden_cards(record, seat, rng):
    match = record.replay()
    if not match.deal.is_over:
        deals = (*match.deals[:-1], with_secrets_shuffled(match.deal, seat, rng))
        other = view_of(
            replace(record, seed="other"), match._replace(seed="other", deals=deals), seat
        )
        assert other == view_of(record, match, seat)


def test_the_local_game_shows_no_bots_hand(visit):
    game = visit(played("way=choice&seats=human-easy&dealer=1", 2).to_link()).game
    assert len(game.view(0).hand) == 25
    with pytest.raises(ValueError, match="seat 1"):
        game.view(1)
