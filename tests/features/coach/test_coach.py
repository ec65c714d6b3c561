import pytest

from app.analysis import wording
from app.analysis.reasons import explain
from bots.solver import Solver
from engine import Card
from engine.work import finish
from tests.app.player import FakeDevice
from tests.games import played

AGAINST_HARD = "way=choice&seats=human-hard&dealer=1&deals=2&seed=abc"


def hint_of(player):
    advice = player.remarks.note
    return [advice.text] if hasattr(advice, "next_step") else []


def cards_that_are(state, player):
    return [slot.code for slot in player.screen.hand.slots if getattr(slot, state)]


def test_a_hint_says_what_to_look_for_and_then_marks_a_few_best_cards_with_a_reason(visit):
    player = visit(played(AGAINST_HARD, 38).to_link())
    view = player.record.replay().deal.view(0)
    player.do("coach.hint")
    assert hint_of(player)[0].startswith("Give them nothing that is easy to match. ")
    assert cards_that_are("selected", player) == cards_that_are("mark", player) == []
    assert player.reloaded().save.assisted

    player.do("coach.hint")
    reason, (_margin, best) = finish(explain(view)), finish(Solver(view).best_cards())
    marks = {slot.code: slot.mark for slot in player.screen.hand.slots if slot.mark}
    assert marks == {str(card): "avoid" for card in view.hand if card not in best}
    assert cards_that_are("selected", player) == [str(reason.advice.card)]
    assert hint_of(player) == [wording.reason_text(reason)]
    assert player.page.announcements[-1].text == " ".join(hint_of(player))


def test_a_hint_can_be_put_away_and_brought_back(visit):
    player = visit(played(AGAINST_HARD, 38).to_link())
    for action in ("coach.hint", "coach.hint", "coach.put_hint_away"):
        player.do(action)
    assert (hint_of(player), len(cards_that_are("mark", player))) == ([], 3)
    player.do("coach.hint")
    assert hint_of(player)[0].startswith(("Lay", "Spoil"))


def test_a_hints_first_step_fits_the_card_and_its_second_marks_three_at_most(visit):
    player, kinds = visit(AGAINST_HARD.replace("hard", "easy-easy") + "&speed=instant"), set()
    while player.page.state == "playing":
        view = player.game.match.deal.view(0)
        player.do("coach.hint")
        [first_step] = hint_of(player)
        player.do("coach.hint")
        card, reason = Card.parse(*cards_that_are("selected", player)), finish(explain(view))
        held = sum(each.rank == card.rank for each in view.hand)
        wanted = ["no pair", "a pair", "three of", "four of"][held - 1]
        is_on_table = any(each.rank == card.rank for each in view.table)
        assert first_step == "Any card will do." or (
            ("pairs up" if is_on_table else wanted) in first_step
        )
        marks = {Card.parse(s.code): s.mark for s in player.screen.hand.slots if s.mark}
        assert len(marks) <= 3
        assert all((mark == "best") == (each in reason.advice.best) for each, mark in marks.items())
        kinds |= {*marks.values()}
        player.step()
    assert "best" in kinds


@pytest.mark.parametrize("accepts", [True, False])
def test_the_counts_are_offered_once_when_a_card_to_spoil_with_must_be_picked(visit, accepts):
    player, offers = visit(AGAINST_HARD.replace("hard", "easy") + "&speed=instant"), []
    while player.page.state == "playing":
        if offer := player.remarks.note and player.remarks.note.offer:
            offers.append(player.game.match.deal)
            if accepts:
                player.do(offer.action)
        assert bool(player.screen.hand.legend) == (accepts and bool(offers))
        player.step()
    [deal] = offers
    assert (deal.taker, deal.cards_laid >= 15) == (1, True)


def test_a_hint_goes_out_of_sight_with_the_hand(visit):
    player = visit("way=choice&seats=human-human-human&seed=abc")
    for action in ("continue", "coach.hint", "coach.hint", "hide_hand"):
        player.do(action)
    assert (player.page.state, hint_of(player)) == ("handover", [])
    assert not [line for line in player.page.announcements if line.key.startswith("coach.hint")]


def test_there_is_no_hint_behind_a_handover(visit):
    player = visit("way=choice&seats=human-human-human")
    player.do("coach.hint")
    assert (player.save.assisted, player.laid) == (False, ())


@pytest.mark.parametrize(("laid", "back_to"), [(2, 0), (5, 4), (7, 5), (52, 51)])
def test_undo_goes_back_to_the_players_last_decision(visit, laid, back_to):
    link = AGAINST_HARD if laid != 7 else AGAINST_HARD.replace("dealer=1", "dealer=0")
    record = played(link, laid)
    player = visit(record.to_link())
    player.do("coach.undo")
    assert player.record.moves == record.moves[:back_to]
    assert player.playable
    assert player.reloaded().save.assisted


def test_undo_before_any_decision_does_nothing(visit):
    player = visit(AGAINST_HARD)
    player.do("coach.undo")
    assert not player.save.assisted


@pytest.mark.parametrize("actions", [["coach.undo"], ["leave"]])
def test_undo_or_a_new_game_cancels_the_thinking(visit, actions):
    player = visit(AGAINST_HARD + "&speed=instant")
    game = player.game
    player.do("lay", player.playable[0], settle=False)
    assert len(game.record.moves) == 1
    for action in actions:
        player.do(action)
    assert len(game.record.moves) == (0 if actions == ["coach.undo"] else 1)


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
    tips = {
        page.screen.middle.remarks.note for page in player.device.pages if page.state == "playing"
    }
    assert 3 <= len(tips - {None}) <= 4
    assert player.new_tab(link).remarks.note is None

    player = visit(link)
    player.do("coach.hide_tips")
    assert player.reloaded().remarks.note is None


def test_a_hint_is_forgotten_when_the_turn_is_taken_back(visit):
    player = visit(played(AGAINST_HARD, 2).to_link())
    for action in ("coach.hint", "coach.hint", "coach.undo"):
        player.do(action)
    assert cards_that_are("selected", player) == cards_that_are("mark", player) == []
    assert hint_of(player) == []


def test_the_result_says_that_there_was_help(visit):
    player = visit(played(AGAINST_HARD, 98).to_link() + "&speed=instant")
    player.do("coach.undo")
    player.play_to("match-over")
    assert player.notes == ["Played with hints or undo"]


def test_a_hint_that_never_came_is_no_help(visit):
    player = visit("way=choice&seats=human-human&seed=abc")
    player.device.is_online = False
    player.do("coach.hint")
    player.step()
    assert (len(player.record.moves), player.save.assisted) == (1, False)


@pytest.mark.parametrize("hands", ["", "&hands=hidden"])
def test_another_persons_card_is_taken_back_only_after_a_question_that_names_them(visit, hands):
    record = played("way=choice&seats=human-human&dealer=1&n0=Ann&n1=Bob&seed=abc", 7)
    player = visit(record.to_link() + hands)
    player.do("coach.undo")
    player.do("no")
    assert (player.record, player.save.assisted) == (record, False)
    for cards_left, name in ((6, "Ann"), (5, "Bob"), (4, "Ann")):
        player.do("coach.undo")
        assert player.page.panel.text.startswith(f"{name} laid that card")
        player.do("yes")
        assert player.record.moves == record.moves[:cards_left]
    assert (player.save.assisted, player.page.state) == (True, "handover" if hands else "playing")


def test_a_handover_has_no_tools_and_the_menu_mends_a_slip_with_no_hand_shown(visit):
    player = visit("way=choice&seats=human-human-human&seed=abc")
    player.do("continue")
    assert player.buttons == ["coach.undo", "coach.hint"]
    player.step()
    player.device.pages.clear()
    player.do("menu")
    player.do(next(row.action for row in player.page.panel.switches if row.label == "Undo"))
    player.do("yes")
    assert (player.record.moves, player.page.panel) == ((), None)
    assert {(page.state, page.screen.tools) for page in player.device.pages} == {("handover", ())}
