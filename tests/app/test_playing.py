from random import Random

import pytest

from app.felt.hand import Hand, Handover
from app.text import commentary
from engine import Record, Rules
from tests.games import played

TWO_PEOPLE = "seats=human-human&dealer=1&seed=abc"
AGAINST_BOT = "way=choice&seats=human-medium&dealer=1&seed=abc"
THREE_PEOPLE = "way=choice&seats=human-human-human&dealer=2&seed=abc"
FORM = {"way": "choice", "players": "3", "length": "deal", "dealer": "2", "royal": "on"} | {
    **{"kind0": "human", "kind1": "bot", "kind2": "human", "level1": "easy"},
    **{"name0": " Ann ", "name1": "unused", "name2": ""},
}


@pytest.mark.parametrize("way", ["classic", "choice"])
@pytest.mark.parametrize("seats", ["human-easy", "human-human-medium", "easy-easy-medium-easy"])
def test_a_whole_match_and_a_rematch(visit, way, seats):
    player = visit(f"way={way}&seats={seats}&seed=whole")
    player.play_to("match-over")
    record = player.record
    assert record.is_finished
    assert tuple(row.total for row in player.screen.standings) == record.replay().scores
    assert (len(player.screen.sheet.rows), len(player.screen.sheet.leftovers)) == (10, 2)

    player.do("continue")
    assert (player.record.seats, player.record.moves) == (record.seats, ())
    assert player.record.seed != record.seed


def test_the_form_becomes_the_game(visit):
    player = visit()
    player.do("start", form=FORM)
    record = player.record
    assert (record.seats, record.names) == (("human", "easy", "human"), ("Ann", "", ""))
    assert (record.rules, record.deals, record.dealer) == (Rules(True, False, True), 1, 2)
    assert player.page.state == "handover"


def test_a_trick_stays_to_be_read_and_then_goes_by_itself(visit):
    player = visit(played(TWO_PEOPLE, 4).to_link())
    player.step()
    assert [card.code is not None for card in player.laid] == [True] * 5
    assert (player.device.waits, player.playable) == ([0.4], [])
    player.wait_out_trick()
    assert player.playable == ["1"]
    player.do("tricks")
    assert len(player.page.panel.sheet.rows) == 1


def test_only_the_pile_in_turn_can_be_flipped(visit):
    player = visit(TWO_PEOPLE)
    player.do("lay", "1")
    assert player.record.moves == ()


@pytest.mark.parametrize("link", [TWO_PEOPLE, AGAINST_BOT, THREE_PEOPLE])
def test_random_presses_leave_a_legal_game(visit, link):
    player, rng = visit(link + "&deals=12"), Random(1)
    for _ in range(400):
        value = rng.choice([*player.playable, "0", "AS", "junk"])
        action = rng.choice(["lay", "lay", "lay", "skip", "continue", "point"])
        player.do(action, value, pointer=rng.choice(["", "touch", "mouse", "drag"]), is_late=True)
        if player.device.is_asleep and rng.random() < 0.3:
            player.wait()
    assert len(Record.from_link(player.record.to_link()).moves) > 20


def test_touch_selects_and_previews_before_it_lays(visit):
    player = visit(AGAINST_BOT)
    card = player.playable[3]
    player.do("lay", card, pointer="touch")
    assert player.record.moves == ()
    assert player.remarks.lines[0].text.endswith("opens the trick")
    assert [slot.code for slot in player.screen.hand.slots if slot.selected] == [card]
    player.do("lay", card, pointer="touch")
    assert str(*player.record.moves) == card


def test_a_dragged_card_needs_no_second_tap_and_only_the_person_in_turn_has_one(visit):
    player = visit("way=choice&" + TWO_PEOPLE)
    card, other = player.playable[:2]
    player.do("lay", card, pointer="drag")
    player.do("lay", other, pointer="drag")
    assert str(*player.record.moves) == card


@pytest.mark.parametrize("link", [TWO_PEOPLE, "way=choice&" + TWO_PEOPLE, AGAINST_BOT])
def test_the_frame_that_answers_a_finger_offers_only_cards_that_may_be_laid(visit, link):
    player = visit(link)
    while len(player.record.moves) < 20:
        if not player.playable:
            player.wait()
            continue
        drawn = len(player.device.pages)
        player.do("lay", player.playable[0], pointer="touch")
        first, whole = (page.screen for page in player.device.pages[drawn : drawn + 2])
        offered = [
            {slot.code for slot in getattr(felt.hand, "slots", ()) if slot.playable}
            | {seat.number for seat in felt.seats if seat.playable}
            for felt in (first, whole)
        ]
        assert offered[0] <= offered[1]
        codes = [[card.code for card in felt.middle.tricks[-1].cards] for felt in (first, whole)]
        assert codes[0] == codes[1]


@pytest.mark.parametrize("way", ["classic", "choice"])
@pytest.mark.parametrize(
    "seats",
    ["human-human", "human-easy", "human-easy-human", "human-human-human-easy", "easy-easy"],
)
def test_one_line_names_the_player_in_turn_and_no_other_seat_is_lit(visit, way, seats):
    player = visit(f"way={way}&seats={seats}&seed=abc")
    for _ in range(40):
        view, is_read = player.game.view(), len(player.laid) == 5
        lit = [seat.number for seat in player.screen.seats if seat.in_turn]
        assert lit == ([] if is_read else [view.board.turn])
        said = [turn.text for turn in player.whose_turn]
        assert said == [commentary.turn(view.names[seat]) for seat in lit]
        player.step()


def test_cards_keep_their_places_and_sort_both_ways(visit):
    player = visit(AGAINST_BOT)
    places = {slot.code: slot.id for slot in player.screen.hand.slots}
    assert player.whose_turn[0].role == "build"
    for _ in range(7):
        player.step()
    left = {slot.code: slot.id for slot in player.screen.hand.slots if slot.code}
    assert (len(left), left.items() <= places.items()) == (23, True)
    player.wait()
    assert player.whose_turn[0].role == "spoil"
    player.do("sort")
    suits = [slot.code[-1] for slot in player.screen.hand.slots if slot.code]
    assert suits == sorted(suits) != [code[-1] for code in left]


def test_a_card_flies_from_its_place_in_the_hand_and_a_trick_to_its_taker(visit):
    player = visit(AGAINST_BOT)
    slot = player.screen.hand.slots[7]
    player.do("lay", slot.code)
    player.wait()
    assert [(c.anchor, c.turns_over) for c in player.laid] == [(slot.id, False), ("pile-1", True)]
    for _ in range(5):
        player.step()
    leaving, current = player.screen.middle.tricks
    assert (leaving.anchor, current.cards) == ("score-0", ())
    assert [card.code for card in leaving.cards] == [None] * 5


def test_hidden_hands_show_only_between_a_handover_and_that_players_card(visit):
    player = visit(THREE_PEOPLE + "&deals=1")
    for _ in range(12):
        assert (player.page.state, type(player.screen.hand)) == ("handover", Handover)
        player.do("continue")
        assert set(player.playable) == set(map(str, player.record.replay().deal.legal_cards()))
        player.step()
        assert type(player.screen.hand) is Handover
        player.do("skip")
    player.do("open_hands")
    assert (player.page.state, type(player.screen.hand)) == ("playing", Hand)


@pytest.mark.parametrize(
    "link", [AGAINST_BOT, "way=choice&" + TWO_PEOPLE, "seats=human-human-human"]
)
def test_games_with_nothing_to_hide_have_no_handover(visit, link):
    player = visit(link + "&deals=1")
    player.play_to("match-over")
    assert "handover" not in {page.state for page in player.device.pages}


def test_auto_flip_at_instant_speed_plays_a_deal_without_waiting(visit):
    player = visit(TWO_PEOPLE + "&speed=instant")
    player.do("auto_flip")
    assert (player.page.state, player.device.waits) == ("deal-over", [])


def test_a_chosen_speed_is_remembered_but_a_links_is_not(visit):
    player = visit("speed=instant")
    assert player.new_tab().page.speed == "normal"
    player.set_speed("slow")
    assert player.new_tab().page.speed == "slow"


def test_home_asks_nothing_unless_the_storage_has_refused_the_game(visit):
    player = visit(AGAINST_BOT)
    player.step()
    record = player.record
    player.do("leave")
    assert (player.page.state, player.page.panel) == ("setup", None)
    player.do("open_game", player.page.shortcuts.games[0].key)
    assert player.record == record
    player.device.store.is_full = True
    player.wait()
    player.step()
    player.do("leave")
    assert (player.page.state, player.device.is_asleep) == ("playing", False)
    player.do("close")
    assert player.device.is_asleep
    player.do("leave")
    player.do("yes")
    assert player.page.state == "setup"


def test_sounds_mark_each_card_the_count_and_a_win_until_muted(visit):
    link = played("seats=human-human&deals=1&seed=abc", 48).to_link()
    player = visit(link)
    player.play_to("match-over")
    cards, show = ["slide", "snap"] * 2, ["count-1", "count-2", "small", "sweep"]
    assert player.device.sounds == [*cards, *show, "win"]
    player.do("menu")
    player.do("switch", "sound")
    muted = player.new_tab(link)
    muted.play_to("match-over")
    assert muted.device.sounds == []


def test_a_player_can_hide_their_hand_again(visit):
    player = visit(THREE_PEOPLE)
    player.do("continue")
    player.press("lay", player.playable[0])
    assert player.screen.hand.hide
    player.do("hide_hand")
    assert (player.page.state, type(player.screen.hand), player.laid) == ("handover", Handover, ())
    assert not visit(AGAINST_BOT).screen.hand.hide


def test_auto_flip_lasts_for_a_match_and_no_longer(visit):
    player = visit(TWO_PEOPLE + "&speed=instant")
    player.do("auto_flip")
    player.do("continue")
    assert player.page.state == "match-over"
    player.do("continue")
    assert (player.record.moves, player.screen.tools[-1].pressed) == ((), False)


def test_back_closes_a_panel_and_then_leaves_the_table(visit):
    player = visit(TWO_PEOPLE)
    player.do("menu")
    for depth, state in ((2, "playing"), (1, "playing")):
        assert (player.page.depth, player.page.state) == (depth, state)
        player.do("back")
    assert (player.page.depth, player.page.state) == (0, "setup")


def test_back_asks_before_it_loses_a_game(visit):
    player = visit()
    player.device.store.is_full = True
    player.do("arrive", TWO_PEOPLE)
    player.do("back")
    assert (player.page.state, "lost" in player.page.panel.text) == ("playing", True)
