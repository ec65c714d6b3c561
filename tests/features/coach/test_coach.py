from random import Random

import pytest

from app.features.coach.reasons import reason
from app.text import cards as words
from bots import choose_card
from engine import score
from engine.scoring import runs
from engine.shuffle import bot_seed
from tests.app.player import FakeDevice
from tests.games import cards, lay, played, random_deal, rigged_deal

AGAINST_HARD = "way=choice&seats=human-hard&dealer=1&deals=2&seed=abc"


def test_a_hint_selects_hards_card_with_a_reason_and_marks_the_game(visit):
    player = visit(AGAINST_HARD)
    view = player.record.replay().deal.view(0)
    card = choose_card(view, "hard", bot_seed("abc", 0))
    player.do("hint")
    assert [slot.code for slot in player.screen.hand.slots if slot.selected] == [str(card)]
    assert player.screen.middle.remarks[0].text == reason(view, card)
    assert player.page.announcements[-1].text.endswith(reason(view, card))
    assert player.reloaded().save.assisted


def test_there_is_no_hint_behind_a_handover(visit):
    player = visit("way=choice&seats=human-human-human")
    player.do("hint")
    assert (player.save.assisted, player.laid) == (False, ())


def test_the_reason_counts_the_cards():
    view = lay(rigged_deal("7H", "9C 9D 9H 9S"), "7H").view(1)
    assert reason(view, *cards("9C")) == "They hold no more nines, so they can’t pair this one."


def test_every_reason_is_true():
    seen = set()
    for seed in range(400):
        deal = random_deal(Random(seed), players=2 + seed % 3, cards_laid=seed % 50)
        view = deal.view(deal.turn)
        now = score(view.table).points
        gains = {card: score((*view.table, card)).points - now for card in view.hand}
        for card in view.hand:
            text, trick = reason(view, card), (*view.table, card)
            ranks = {laid.rank for laid in trick}
            twins = sum(held.rank == card.rank for held in view.hand) - 1
            unseen = [other.rank for other in view.unseen].count
            claims = {
                "They hold no more": unseen(card.rank) == 0,
                "no card in hand makes more": gains[card] == max(gains.values()),
                "takes less now": gains[card] < max(gains.values()),
                "No card improves": not any(gains.values()),
                "Every card in hand adds": all(gains.values()),
                "gives points away": gains[card] > 0 and view.taker != view.seat,
                "It adds no points": gains[card] == 0,
                "It makes": words.combination_phrase(score(trick).combination) in text,
                "can be matched later": twins > 0 and len(trick) < 5,
                "breaks up no pair": twins == 0,
                "rules out a flush": len({laid.suit for laid in trick}) > 1,
                "rules out a straight": not any(ranks <= run for run in runs(view.rules)),
                "hardest to pair": all(
                    unseen(card.rank) <= unseen(c.rank) or gains[c] for c in gains
                ),
            }
            made = {claim for claim in claims if claim in text}
            assert all(claims[claim] for claim in made), (text, view, card)
            seen |= made
    assert seen == claims.keys()


@pytest.mark.parametrize(("laid", "back_to"), [(2, 0), (5, 4), (7, 5), (52, 51)])
def test_undo_goes_back_to_the_players_last_decision(visit, laid, back_to):
    link = AGAINST_HARD if laid != 7 else AGAINST_HARD.replace("dealer=1", "dealer=0")
    record = played(link, laid)
    player = visit(record.to_link())
    player.do("undo")
    assert player.record.moves == record.moves[:back_to]
    assert player.playable
    assert player.reloaded().save.assisted


def test_undo_before_any_decision_does_nothing(visit):
    player = visit(AGAINST_HARD)
    player.do("undo")
    assert not player.save.assisted


@pytest.mark.parametrize("actions", [["undo"], ["leave", "yes"]])
def test_undo_or_a_new_game_cancels_the_thinking(visit, actions):
    player = visit(AGAINST_HARD + "&speed=instant")
    game = player.game
    player.do("lay", player.playable[0], settle=False)
    assert len(game.record.moves) == 1
    for action in actions:
        player.do(action)
    assert len(game.record.moves) == (0 if actions == ["undo"] else 1)


def test_hard_waits_for_its_table_and_says_so(visit):
    device = FakeDevice()
    device.is_online = False
    player = visit(AGAINST_HARD + "&speed=instant", device)
    player.step()
    assert "one more download" in player.page.notice
    device.is_online = True
    player.wait()
    assert (len(player.record.moves), player.page.notice) == (2, "")


@pytest.mark.parametrize("way", ["classic", "choice"])
def test_only_a_first_game_has_tips_and_they_can_be_dismissed(visit, way):
    link = f"way={way}&deals=1&dealer=1&speed=instant"
    player = visit(link)
    player.play_to("match-over")
    tips = {page.screen.middle.tip for page in player.device.pages if page.state == "playing"}
    assert 3 <= len(tips - {""}) <= 4
    assert player.new_tab(link).screen.middle.tip == ""

    player = visit(link)
    player.do("no_tips")
    assert player.reloaded().screen.middle.tip == ""


def test_a_hint_is_forgotten_when_the_turn_is_taken_back(visit):
    player = visit(played(AGAINST_HARD, 2).to_link())
    player.do("hint")
    player.do("undo")
    assert not any(slot.selected for slot in player.screen.hand.slots)
    assert "hint" not in [line.key for line in player.page.announcements]


def test_the_result_says_that_there_was_help(visit):
    player = visit(played(AGAINST_HARD, 98).to_link() + "&speed=instant")
    player.do("undo")
    player.play_to("match-over")
    assert player.notes == ["Played with hints or undo"]


def test_a_hint_that_never_came_is_no_help(visit):
    player = visit("way=choice&seats=human-human&seed=abc")
    player.device.is_online = False
    player.do("hint")
    player.step()
    assert (len(player.record.moves), player.save.assisted) == (1, False)


@pytest.mark.parametrize("hands", ["", "&hands=hidden"])
def test_two_people_can_take_a_card_back_and_the_game_is_then_assisted(visit, hands):
    record = played("way=choice&seats=human-human&seed=abc", 7)
    player = visit(record.to_link() + hands)
    assert not player.save.assisted
    for cards_left in (6, 5, 4):
        player.do("undo")
        assert player.record.moves == record.moves[:cards_left]
    assert (player.save.assisted, player.page.state) == (True, "handover" if hands else "playing")
