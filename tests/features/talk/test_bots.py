"""Bots react now and then, to a rare combination or to the result."""

import pytest

from app.features.talk.reactions import FACES, PHRASES


def reactions_in_a_game(player):
    """Each with the seat that it rose from, and the points of the trick that it followed."""
    said = {}
    while True:
        is_over = player.page.state == "match-over"
        for number, seat in enumerate(player.screen.standings if is_over else player.screen.seats):
            if seat.bubble:
                cause = "result" if is_over else player.game.view().board.tricks[-1].score.points
                said.setdefault(seat.bubble.key, (number, seat.bubble.reaction, cause))
        if is_over:
            return list(said.values())
        player.step()


def test_bots_react_to_some_rare_tricks_and_some_results(visit):
    games = [
        reactions_in_a_game(visit(f"#seats=human-easy-easy&deals=1&seed=t{n}")) for n in range(20)
    ]
    said = [each for game in games for each in game]
    causes = [cause for _seat, _reaction, cause in said]
    assert {seat for seat, _reaction, _cause in said} == {1, 2}
    assert {reaction for _seat, reaction, _cause in said} <= {*FACES, *PHRASES}
    assert min(cause for cause in causes if cause != "result") >= 10
    assert 0 < causes.count("result") < len(games)


@pytest.mark.parametrize("seats", ["human-easy", "human-human"])
def test_nothing_is_said_when_muted_or_among_people_on_one_device(visit, seats):
    player = visit()
    if "easy" in seats:
        player.controller.settings.toggle("reactions")
    for number in range(5):
        player.do("arrive", f"#seats={seats}&deals=1&seed=t{number}")
        assert "talk.open" not in player.buttons
        assert reactions_in_a_game(player) == []
