"""Who is named and marked when a deal or a game ends, and the running score of rematches."""

from dataclasses import replace

import pytest

from engine.view import winners
from tests.games import played

MATCH = "seats=human-human&n0=Ann&n1=Bob&deals=3&speed=instant"


def marked(result):
    return [standing.name for standing in result.standings if standing.wins]


def test_the_headline_and_the_marks_name_the_same_player_when_deal_and_match_differ(visit):
    def leaders(record):
        match = record.replay()
        return winners(match.deal.scores), winners(match.scores)

    games = [played(f"{MATCH}&seed={n}", 100) for n in range(100)]
    player = visit(next(g for g in games if leaders(g) == ((0,), (1,))).to_link())
    result = player.screen
    assert (result.headline, result.subline) == ("Ann wins the deal", "Bob leads the match")
    assert (marked(result), result.is_final) == (["Ann"], False)

    games = [played(f"{MATCH}&seed={n}") for n in range(100)]
    record = next(g for g in games if leaders(g) == ((0,), (1,)))
    player.finish(record.with_moves(record.moves[:-1]).to_link())
    result = player.screen
    assert (result.headline, result.subline) == ("Bob wins the match", "Ann won the last deal")
    assert (marked(result), result.is_final) == (["Bob"], True)
    player.do("games")
    assert [each.name for each in player.page.panel.rows[-1].players if each.wins] == ["Bob"]


def test_the_same_players_keep_a_running_score_through_reloads_and_the_first_screen(visit):
    player, wins = visit(), [0, 0]
    player.set_speed("instant")
    player.do("arrive", "seats=human-easy&deals=1")
    for game in range(5):
        player.play_to("match-over")
        first, second = player.record.replay().scores
        wins = [wins[0] + (first > second), wins[1] + (second > first)]
        player = player.reloaded()
        assert player.screen.running_score == "{} : {}".format(*wins)
        player.do("continue" if game % 2 else "back")
        if player.page.state == "setup":
            player.do("start", form=player.device.setup_form | {"length": "deal", "level1": "easy"})
    player.finish("seats=human-hard&deals=1")
    assert player.screen.running_score in ("1 : 0", "0 : 1", "0 : 0")


def test_the_running_score_follows_its_people_to_other_seats_and_to_real_cards(visit):
    player, games = visit(), (played(f"seats=human-human&deals=1&seed={n}") for n in range(99))
    record = next(game for game in games if winners(game.replay().scores) == (0,))
    player.finish(replace(record, names=("Ann", "Bob"), moves=record.moves[:-1]).to_link())
    player.do("arrive", "#pad=1&deals=1&dealer=0&n0=Bob&n1=Ann")
    for trick in ("pair", *["nothing"] * 9):
        player.do("pad.score", trick)
    assert player.screen.running_score == "0 : 2"


def test_a_shared_win_counts_for_each_unless_all_share_it():
    assert (winners((10, 10)), winners((10, 10, 5))) == ((), (0, 1))


@pytest.mark.parametrize(
    ("seats", "won_by", "mood"),
    [
        ("human-easy", (0,), "won"),
        ("human-easy", (1,), "lost"),
        ("human-easy", (), "drawn"),
        ("human-human", (1,), "won"),
        ("human-human", (), "drawn"),
    ],
)
def test_only_a_win_is_celebrated(visit, seats, won_by, mood):
    games = (played(f"seats={seats}&deals=1&seed={n}") for n in range(99))
    record, player = next(g for g in games if winners(g.replay().scores) == won_by), visit()
    player.finish(record.with_moves(record.moves[:-1]).to_link())
    result = player.screen
    assert (result.mood, len(marked(result))) == (mood, len(won_by))
    assert result.has_confetti == ("win" in player.device.sounds) == (mood == "won")


def test_a_first_game_of_classic_suggests_team_and_then_choice_for_the_same_players(visit):
    player = visit()
    player.device.setup_form |= {"name0": "Ann", "length": "deal"}
    player.do("start", form=player.device.setup_form)
    player.play_to("match-over")
    for way in ("team", "choice"):
        assert player.screen.buttons[0].label.startswith(f"Try {way.title()}")
        player.do(player.buttons[0], player.screen.buttons[0].value)
        assert (player.record.way, player.record.names) == (way, ("Ann", ""))
        assert player.device.setup_form["way"] == way
        player.play_to("match-over")
    assert (player.screen.buttons[0].label, player.screen.shows_more) == ("Review", False)
    player.finish("seats=human-easy&deals=1")
    assert player.buttons == ["replay", "people.ask_who_played"]


def test_a_finished_game_is_shared_as_one(visit):
    player = visit()
    player.finish("seats=human-easy&deals=1")
    player.do("share")
    panel = player.page.panel
    assert panel.kinds[0].label == "The whole game"
    assert panel.explanation == "A friend can watch every move."


@pytest.mark.parametrize(("players", "deals"), [(2, 1), (2, 2), (3, 1), (3, 3), (4, 2)])
def test_the_deal_goes_on_round_the_table_through_rematches(visit, players, deals):
    player, dealers = visit(f"seats=human{'-easy' * (players - 1)}&deals={deals}&dealer=0"), []
    player.set_speed("instant")
    for _ in range(3):
        player.play_to("match-over")
        dealers += [deal.dealer for deal in player.record.replay().deals]
        player.do("continue")
    assert dealers == [number % players for number in range(3 * deals)]


@pytest.mark.parametrize("way", ["classic", "choice"])
def test_a_result_shows_the_best_trick_and_has_the_ten_one_tap_further(visit, way):
    player = visit()
    player.finish(link := f"way={way}&seats=human-easy&deals=1&seed=abc")
    player.do("arrive", link)
    player.do("play_again")  # The first game showed what was new in the collection.
    player.play_to("match-over")
    tricks = player.record.replay().deal.tricks
    best = max(tricks, key=lambda trick: (trick.score.points, trick.taker == 0))
    assert [card.code for card in player.screen.highlight.cards] == list(map(str, best.cards))
    assert player.screen.highlight.caption.endswith(f"+{best.score.points}")
    player.do("all_tricks")
    assert [row.points for row in player.page.panel.rows] == [t.score.points for t in tricks]


def test_more_never_hides_a_single_button(visit):
    player = visit()
    player.finish("seats=human-easy&deals=1")
    for count, hidden in enumerate([0, 0, 0, 2, 3]):
        result = player.screen._replace(buttons=player.screen.buttons[:1] * count)
        assert (len(result.suggested), len(result.more)) == (count - hidden, hidden)


@pytest.mark.parametrize("opening", ["replay", "review.open"])
def test_back_after_a_reload_in_a_replay_finds_its_result(visit, opening):
    player = visit()
    record = player.finish("way=choice&seats=human-easy&deals=1&seed=abc")
    player.do(opening)
    player.do("seek", "12")
    player = player.reloaded().reloaded()
    assert (player.page.state, player.screen.controls.position) == ("replay", 12)
    player.do("back")
    assert (player.page.state, player.record) == ("match-over", record)
