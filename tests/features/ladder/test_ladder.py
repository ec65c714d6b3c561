import re
from random import Random

import pytest

from bots import LADDER, choose_card
from engine import Record
from engine.animals import ANIMALS
from engine.shuffle import bot_seed
from tests.app.test_practice import delete
from tests.app.test_transfer import export, import_
from tests.games import played

MEDIUM = "way=choice&seats=human-medium&deals=1&dealer=1&speed=instant&seed="


@pytest.fixture(autouse=True)
def _seeded_bouts(monkeypatch):
    seeds = (f"bout{number}" for number in range(1000))
    monkeypatch.setattr("engine.record.new_seed", lambda: next(seeds))


def play_game(player, level="medium"):
    while player.page.state == "playing":
        player.do("lay", str(choose_card(player.game.match.deal.view(0), level)))


def play_bout(player, level="medium"):
    play_game(player, level)
    player.do("continue")
    play_game(player, level)


def begin(player, animal=None):
    player.do("ladder.open")
    if animal:
        player.do("ladder.choose_rung", animal)
    player.do("ladder.play")
    return player


def stars(player):
    """Of each rung that is open."""
    player.do("ladder.open")
    found = {rung.key: rung.stars.count("★") for rung in player.page.panel.rungs if rung.stars}
    player.do("close")
    return found


def next_on_first_screen(player):
    player.do("redraw")
    return player.next_steps["Ladder"]


def test_every_animal_has_a_rung_and_more_stars_ask_for_more():
    assert [*LADDER] == [each.name.lower() for each in ANIMALS.values()]
    assert all(one < two < three for one, two, three in (a.stars_from for a in ANIMALS.values()))
    assert (ANIMALS["mouse"].stars(0), ANIMALS["lion"].stars(-5), ANIMALS["lion"].stars(0)) == (
        0,
        1,
        3,
    )


def test_a_bout_is_one_deck_from_both_seats_and_a_win_opens_the_next_rung(visit):
    player = visit("speed=instant")
    assert (next_on_first_screen(player), stars(player)) == ("Next: Mouse", {"mouse": 0})
    hands = begin(player).game.match.deal.piles
    assert [seat.name for seat in player.screen.seats] == ["You", "Mouse"]
    play_game(player)
    first = player.record.replay().scores
    assert (player.screen.next_step, stars(player)) == ("Second game", {"mouse": 0})
    player.do("continue")
    assert player.record.with_moves(()).replay().deal.piles == hands[::-1]
    play_game(player)

    totals = [a + b for a, b in zip(first, player.record.replay().scores, strict=True)]
    earned = ANIMALS["mouse"].stars(totals[0] - totals[1])
    assert [each.total for each in player.screen.standings] == totals
    assert (player.screen.headline, player.screen.card.stars.text.count("★")) == (
        "Rung earned!",
        earned,
    )
    assert stars(player) == {"mouse": earned, "chick": 0}
    player.do("continue")
    assert (player.record.animal, player.record.moves) == ("chick", ())


def test_the_first_game_opens_with_the_animals_line_and_the_second_with_the_score(visit):
    player = begin(visit("speed=instant"))
    player.do("coach.hide_tips")
    assert player.remarks.note.text == f"Mouse: “{ANIMALS['mouse'].habit}”"
    play_game(player)
    own, other = player.record.replay().scores
    player.do("continue")
    assert player.remarks.note.text.endswith(f"first game ended {own}\xa0:\xa0{other}.")


def test_a_bout_whose_second_game_is_deleted_earns_nothing_and_can_only_be_practised(visit):
    play_bout(player := begin(visit("speed=instant")))
    player.do("delete", player.save.key)
    assert stars(player) == {"mouse": 0}
    assert begin(player).save.practice


def test_a_rung_that_is_not_reached_cannot_be_played(visit):
    assert begin(visit(), "lion").page.state == "setup"


@pytest.mark.parametrize("game_with_help", [0, 1])
def test_a_bout_with_help_earns_nothing(visit, game_with_help):
    player = begin(visit("speed=instant"))
    for number in range(2):
        if number == game_with_help:
            player.do("coach.hint")
            player.do("yes")
        play_game(player)
        if not number:
            player.do("continue")
    assert player.screen.card.remark == "Only games with no hints or undo earn a rung."
    assert (stars(player), player.screen.next_step) == ({"mouse": 0}, "Play again")


def test_a_lost_bout_leads_to_a_lesson_and_its_second_game_gives_no_second_chance(visit):
    player = begin(visit("speed=instant"))
    play_bout(player)
    player.do("continue")
    play_game(player, "mouse")
    first = player.record.with_moves(()).to_link()
    player.do("continue")
    play_game(player, "mouse")
    lesson = player.screen.card.lessons[0]
    assert (player.screen.headline, lesson.value) == ("Chick wins over both games", "unmatched")
    player.do(lesson.action, lesson.value)
    assert player.screen.is_lesson

    player.do("arrive", first + "&speed=instant")
    player.do("continue")
    assert (player.save.practice, stars(player)["chick"]) == (True, 0)


def test_progress_is_a_persons_own_follows_a_rename_and_travels(visit):
    phone, laptop = visit("speed=instant"), visit()
    phone.device.setup_form["name0"] = "Ann"
    play_bout(begin(phone))
    phone.do("leave")
    phone.device.setup_form["name0"] = "Bob"
    assert next_on_first_screen(phone) == "Next: Mouse"
    people = phone.controller.people
    phone.run(lambda: people.rename(people.find("Ann"), "Anna"))
    phone.device.setup_form["name0"] = "anna"
    assert next_on_first_screen(phone) == "Next: Chick"
    import_(laptop, export(phone))
    laptop.do("close")
    assert next_on_first_screen(laptop) == "Next: Chick"


def earn_higher_start(player):
    wins = 0
    for number in range(10):
        assert [*stars(player)] == ["mouse"]
        player.do("arrive", f"{MEDIUM}a{number}")
        play_game(player, "tiger")
        if (wins := wins + player.game.view().is_won_by([0])) == 3:
            break
    player.do("leave")
    return player


def test_someone_who_beats_medium_is_offered_a_higher_start(visit):
    player = earn_higher_start(visit())
    assert ([*stars(player)], next_on_first_screen(player)) == ([*LADDER[:9]], "Next: Eagle")
    player.do("ladder.open")
    assert player.page.panel.advice.endswith("start at rung 9: Eagle.")


def test_a_link_names_the_animal_in_its_seat_or_beside_the_nearest_level(visit):
    record = Record.from_link(f"{MEDIUM}abc&animal=fox")
    assert (record.seats, Record.from_link(record.to_link())) == (("human", "fox"), record)
    for seats in ("human-fox&deals=2", "fox-fox&deals=1", "human-fox-easy&deals=1"):
        assert Record.from_link(f"way=choice&seats={seats}").animal == ""

    player = visit(record.to_link() + "&speed=instant")
    player.play_to("match-over")
    match = record.replay()
    for card in player.record.moves:
        view, seed = match.deal.view(1), bot_seed("abc", match.cards_laid)
        assert match.deal.turn == 0 or card == choose_card(view, "fox", seed)
        match = match.play(card)
    assert (player.screen.card, stars(player)) == (None, {"mouse": 0})


@pytest.mark.parametrize(
    "keys",
    [
        "seats=human-easy&animal=lion",
        "seats=human-hard-hard&animal=lion",
        "seats=human-hard&animal=<b>",
    ],
)
def test_an_animal_that_does_not_fit_its_game_is_ignored(keys):
    assert played(f"way=choice&deals=1&{keys}", 0).animal == ""


def test_bouts_count_apart_from_the_levels(visit):
    player = begin(visit("speed=instant"))
    play_game(player)
    assert [each.name for each in player.page_of().rivalries] == ["The ladder"]


@pytest.mark.parametrize(
    ("language", "others"), [("en", "deal|match|bout|margin"), ("ru", "раздач|матч|поедин|дуэл")]
)
def test_a_bouts_results_have_one_word_for_a_game(visit, language, others):
    player = begin(visit("speed=instant"))
    player.device.language = language
    for _ in range(2):
        play_game(player, "mouse")
        result = player.screen
        texts = [result.progress, result.headline, result.subline, result.next_step]
        texts += [result.highlight.heading, *(result.card[1:4] if result.card else ())]
        assert re.findall(f"(?i){others}", " ".join(texts)) == []
        player.do("continue")


def test_play_goes_on_with_the_ladder(visit):
    player = begin(visit("speed=instant"))
    play_game(player)
    for animal, is_second in (("Mouse", True), ("Chick", False)):
        player.do("leave")
        assert player.page.repeated_game == f"You and {animal} · Ladder"
        player.do("repeat")
        assert (player.record.animal, bool(player.record.first)) == (animal.lower(), is_second)
        play_game(player)


@pytest.mark.parametrize("luck", range(4))
def test_a_bout_is_two_games_however_often_it_is_left(visit, luck):
    rng, player = Random(luck), begin(visit("speed=instant"))
    while getattr(player.screen, "card", None) is None:
        step = rng.choice(["card"] * 12 + ["reload", "leave", "tab"])
        if step == "reload":
            player = player.reloaded()
        elif step == "tab":
            player = player.new_tab("speed=instant")
        elif step == "leave":
            player.do("back")
            begin(player)
        elif player.page.state == "playing":
            player.do("lay", str(choose_card(player.game.match.deal.view(0))))
        else:
            player.do("continue")
    assert stars(player).keys() == {"mouse", "chick"}
    assert [game.is_finished for game in player.all_games()] == [True, True]


def test_the_higher_start_stays_open_after_the_mouse_after_losses_and_on_another_device(visit):
    player, laptop = earn_higher_start(visit()), visit()
    play_bout(begin(player, "mouse"))
    assert [*stars(player)] == [*LADDER[:9]]
    for number in range(5):
        player.do("arrive", f"{MEDIUM}b{number}")
        play_game(player, "mouse")
    import_(laptop, export(player))
    assert [*stars(player.reloaded())] == [*stars(laptop)] == [*LADDER[:9]]


def test_the_rematch_of_a_links_game_against_an_animal_opens_no_rung(visit):
    player = begin(visit("speed=instant"))
    play_bout(player)
    before = stars(player)
    player.finish(
        "#v=1&sum=f31a&animal=lion&way=choice&seats=human-hard&deals=1&dealer=1&seed=abc1"
    )
    player.do("continue")
    assert (player.record.animal, stars(player)) == ("lion", before)
    play_game(player, "mouse")
    assert (player.screen.next_step, stars(player)) == ("Rematch", before)


@pytest.mark.parametrize("tool", ["coach.hint", "coach.undo"])
def test_help_in_a_bout_is_asked_about_once_and_then_shown(visit, tool):
    player = begin(visit("speed=instant"))
    for _ in range(2):
        player.step()
    record = player.record
    player.do(tool)
    assert "can’t earn the rung" in player.page.panel.text
    player.do("no")
    assert (player.record, player.save.assisted, player.screen.progress.standing) == (
        record,
        False,
        "",
    )
    player.do(tool)
    player.do("yes")
    assert (
        player.screen.progress.standing == player.reloaded().screen.progress.standing == "With help"
    )
    player.do(tool)
    assert player.page.panel is None


def test_a_second_game_that_is_deleted_after_a_hint_and_begun_again_earns_nothing(visit):
    player = begin(visit("speed=instant"))
    play_game(player)
    player.do("continue")
    player.do("coach.hint")
    player.do("yes")
    delete(player)
    player = begin(player.new_tab("speed=instant"))
    assert player.screen.progress.standing == "Practice"
    play_game(player)
    assert player.screen.card.remark == "A practice game earns no rung."
    assert stars(player) == {"mouse": 0}


def test_no_link_carries_a_bout_on(visit):
    player = begin(visit("speed=instant"))
    own = player.save.key
    player.do("arrive", played(player.record.to_link(), 10).to_link())
    assert (player.page.panel, player.save.key == own) == (None, False)


def test_a_newcomers_first_tip_comes_before_the_animals_greeting(visit):
    player = visit()
    player.do("ladder.open")
    player.do("ladder.play")
    assert player.remarks.note.text.startswith("Lay any card")
    player.do("coach.hide_tips")
    assert player.remarks.note.text.startswith("Mouse: ")
