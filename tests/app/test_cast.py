"""One cast of opponents: a face plays the same way wherever it appears."""

import pytest

from app.device import RobotError
from bots import LADDER
from engine import Record
from engine.animals import BOTS
from tests.app.player import FakeDevice
from tests.games import cards_chosen_by, played
from tests.sweeps import few_of

LEVELS = {"easy", "medium", "hard"}
AGAINST_ROBOT = "#way=choice&seats=human-robot&deals=2&dealer=0&seed=abc&speed=instant"


class LastCardRobot:
    fault = None

    async def file_name(self):
        return "mine.py"

    async def card(self, link):
        if self.fault:
            raise RobotError(self.fault)
        match = Record.from_link(link).replay()
        return str(match.deal_to_play.legal_cards()[-1])


@pytest.fixture
def device():
    device = FakeDevice()
    device.robot = LastCardRobot()
    return device


@pytest.mark.parametrize("kind", few_of([*dict.fromkeys(["hard", "fox", *BOTS])], 2))
@pytest.mark.parametrize(
    "game", ["choice&seats=human-{}", "choice&seats=easy-{}-human", "team&seats=human-{}"]
)
def test_the_name_on_a_seat_is_the_animal_that_lays_its_cards(visit, kind, game):
    player = visit(f"#way={game.format(kind)}&deals=1&seed=abc&speed=instant")
    shown = player.game.view().names[1].split()[0].lower()
    assert shown in LADDER
    player.play_to("match-over")
    assert cards_chosen_by(shown, player.record, 1) == player.record.replay().deal.laid_by(1)


def test_two_of_one_animal_have_its_face_and_different_names(visit):
    seats = visit("#way=choice&seats=human-medium-wolf").screen.seats[1:]
    assert [(seat.name, seat.avatar) for seat in seats] == [
        ("Wolf (2)", "wolf"),
        ("Wolf (3)", "wolf"),
    ]


def test_a_level_and_its_animal_share_one_running_score(visit):
    player = visit()
    for kind in ("medium", "wolf"):
        player.finish(f"#way=choice&seats=human-{kind}&deals=1&seed={kind}")
    assert player.screen.running_score == "0 : 2"


def test_an_animal_waits_for_hards_data_only_when_it_needs_it(visit):
    device = FakeDevice()
    device.is_online = False
    visit("#way=choice&seats=human-eagle&deals=1&speed=instant", device).play_to("match-over")
    late = played("way=choice&seats=human-human-eagle&deals=1&dealer=2&seed=abc", 35)
    assert "one more download" in visit(late.to_link() + "&speed=instant", device).page.notice


def test_the_set_up_offers_the_levels_and_the_animals_that_have_been_met(visit):
    player = visit()
    player.do("set_up")
    assert player.device.offered_bots.keys() == LEVELS
    player.finish("#way=choice&seats=human-fox&deals=1")
    player = player.reloaded()
    player.do("leave")
    player.do("set_up")
    assert player.device.offered_bots.keys() == {*LEVELS, "fox"}
    player.do("start", form=player.device.setup_form | {"level1": "fox", "way": "choice"})
    assert (player.record.seats, player.record.deals) == (("human", "fox"), 2)


def test_the_robot_is_offered_only_with_its_file(visit, device):
    visit(device=device).do("set_up")
    assert device.offered_bots["robot"] == "mine.py"
    without = FakeDevice()
    without.setup_form["level1"] = "robot"
    visit(device=without).do("set_up")
    assert (without.offered_bots.keys(), without.setup_form["level1"]) == (LEVELS, "medium")


def test_a_game_against_the_robot_replays_without_its_file_and_is_not_repeated(visit, device):
    player = visit(AGAINST_ROBOT, device)
    player.play_to("match-over")
    record = player.record
    assert "Challenge a friend" not in [button.label for button in player.result_buttons]
    player.do("share")
    assert [kind.value for kind in player.page.panel.kinds] == ["game"]
    player.do("close")
    friend = visit(record.to_link())
    assert (friend.page.state, friend.record, friend.page.notice) == ("replay", record, "")
    player.do("leave")
    assert "Robot" in player.page.repeated_game
    assert player.reloaded().page.repeated_game == ""


def test_without_its_file_the_robot_lays_nothing_and_the_page_says_why(visit):
    player = visit(AGAINST_ROBOT)
    assert (player.record.moves, "--bot FILE" in player.page.notice) == ((), True)


def test_a_robot_that_fails_names_its_line_and_goes_on_after_a_reload(visit, device):
    device.robot.fault = "mine.py, line 3: KeyError: '{0}'"
    player = visit(AGAINST_ROBOT, device)
    assert (player.record.moves, player.page.notice.endswith(device.robot.fault)) == ((), True)
    mended = FakeDevice(same_browser_as=device)
    mended.robot, mended.tab_store = LastCardRobot(), device.tab_store
    assert len(visit("#speed=instant", mended).record.moves) == 1
