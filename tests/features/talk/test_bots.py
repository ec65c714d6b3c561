"""Animals speak now and then, of a trick or of the result."""

from itertools import pairwise

import pytest

from app.features.talk.reactions import FACES, PHRASES
from app.felt.spoiling import is_spoiled
from app.text import cards as words
from bots import LADDER
from engine.animals import ANIMALS


def reactions_in_a_game(player):
    """Each with the seat that it rose from, and the board that it followed."""
    said = {}
    while True:
        is_over = player.page.state == "match-over"
        for number, seat in enumerate(player.screen.standings if is_over else player.screen.seats):
            if seat.bubble:
                cause = "result" if is_over else player.game.view().board
                said.setdefault(seat.bubble.key, (number, seat.bubble, cause))
        if is_over:
            return list(said.values())
        player.step()


def test_every_animal_has_lines_of_its_own():
    lines = {line for a in ANIMALS.values() for line in (a.takes, a.sees, a.misses, a.spoils)}
    assert len(lines) == 4 * len(LADDER)


def test_an_animals_lines_are_true_of_the_cards_and_rare(visit):
    events, results = [], []
    for number in range(24):
        way = ("classic", "choice")[number % 2]
        player = visit(f"#way={way}&seats=human-chick-easy&deals=1&seed=t{number}")
        said = reactions_in_a_game(player)
        results += [bubble.reaction for _seat, bubble, cause in said if cause == "result"]
        lines = [each for each in said if each[2] != "result"]
        assert len(lines) == len({bubble.reaction for _seat, bubble, _board in lines}) <= 3
        assert all(len(b[2].tricks) - len(a[2].tricks) > 2 for a, b in pairwise(lines))
        for seat, bubble, board in lines:
            (animal, event), trick = bubble.reaction.split("-"), board.tricks[-1]
            is_named = bubble.text.startswith(words.combination_title(trick.score.combination))
            is_true = {
                "takes": trick.taker == seat and trick.score.points >= 10 and is_named,
                "sees": trick.taker != seat and trick.score.points >= 10 and is_named,
                "misses": trick.taker == seat and not trick.score.points,
                "spoils": is_spoiled(board) and trick.cards[3] in board.laid_by(seat),
            }
            assert (animal, is_true[event]) == (LADDER[seat], True)
            events.append(event)
    assert set(events) == {"takes", "sees", "misses", "spoils"}
    assert set(results) <= {*FACES, *PHRASES}
    assert 0 < len(results) < 24


@pytest.mark.parametrize("seats", ["human-easy", "human-human"])
def test_nothing_is_said_when_muted_or_among_people_on_one_device(visit, seats):
    player = visit()
    if "easy" in seats:
        player.controller.settings.toggle("reactions")
    for number in range(5):
        player.do("arrive", f"#seats={seats}&deals=1&seed=t{number}")
        assert "talk.open" not in player.buttons
        assert reactions_in_a_game(player) == []
