from collections import Counter
from functools import cache

import pytest

from app.analysis.ideas import Idea
from app.analysis.reasons import explain
from app.features.puzzles.attempt import is_puzzle
from app.features.puzzles.catalogue import FILE, key_of, read_puzzles
from app.features.puzzles.lessons import LESSONS, THEMES, exercises
from bots import choose_card
from engine import Record
from engine.work import finish
from tests.analysis.brute_force import exact_margins
from tests.features.puzzles.solving import ROWS
from tools import make_puzzles


@cache
def views():
    return [row.view for row in ROWS]


def test_there_are_hundreds_of_different_endings_of_legal_deals():
    assert len({(view.hand, view.unseen, view.table) for view in views()}) == len(ROWS) >= 500
    assert {(view.players, len(view.tricks)) for view in views()} == {(2, 8), (2, 9)}
    for puzzle in read_puzzles()[::10]:
        record = Record.from_link(puzzle.fragment)
        assert (is_puzzle(record), key_of(record)) == (True, puzzle.key)


def test_a_sample_is_solved_again_by_plain_minimax():
    for row in ROWS[::9]:
        margins = exact_margins(row.view)
        best = max(margins.values())
        assert [str(card) for card in margins if margins[card] == best] == row.best
        assert best - max(margin for margin in margins.values() if margin < best) >= 2


@pytest.mark.parametrize("seed", [0, 99])
def test_medium_gets_at_least_a_third_wrong(seed):
    chosen = (str(choose_card(view, "medium", seed)) for view in views())
    assert 3 * sum(card not in row.best for card, row in zip(chosen, ROWS, strict=True)) >= len(
        ROWS
    )


def test_every_theme_and_lesson_has_puzzles_and_the_file_rises_in_grade():
    topics = Counter(topic for puzzle in read_puzzles() for topic in puzzle.topics)
    assert topics.keys() == {*THEMES, *LESSONS}
    assert min(topics.values()) >= 25
    grades = [puzzle.grade for puzzle in read_puzzles()]
    assert (grades, set(grades)) == (sorted(grades), {1, 2, 3, 4, 5})


def test_the_tool_makes_the_committed_file():
    made = [puzzle.line() for puzzle in make_puzzles.puzzles(deals=200)]
    seeds = tuple(f"seed=puzzle{number}&" for number in range(200))
    kept = [line for line in FILE.read_text().splitlines() if any(s in line for s in seeds)]
    assert sorted(made) == sorted(kept) != []


@pytest.mark.parametrize("idea", Idea)
def test_each_lessons_positions_show_its_idea(idea):
    assert 2 <= len(exercises(idea)) <= 3
    for exercise in exercises(idea):
        record = Record.from_link(exercise.fragment)
        deal = record.replay().deal
        assert (is_puzzle(record), finish(explain(deal.view(deal.turn))).idea) == (True, idea)
