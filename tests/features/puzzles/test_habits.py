from itertools import compress

from app.analysis.ideas import PAYS_WITH
from app.features.puzzles.lessons import LESSONS, topic_name
from tests.games import played
from tools.paths import ROOT


def test_a_habit_leads_to_its_lesson_and_to_the_puzzles_on_it(visit):
    player = visit(played("way=choice&seats=human-easy-easy&deals=1&seed=abc").to_link())
    player.do("review.open")
    lesson, puzzles = player.screen.notes.habit.buttons
    player.do(lesson.action, lesson.value)
    assert (player.screen.is_lesson, player.screen.topic) == (True, topic_name(lesson.value))
    player.do("back")
    player.do(puzzles.action, puzzles.value)
    assert (player.screen.is_lesson, player.screen.topic) == (False, topic_name(lesson.value))


def test_a_lesson_is_for_the_numbers_of_players_at_which_the_docs_measure_a_gain():
    rows = [line.split("|")[1:-1] for line in (ROOT / "docs/bots.md").read_text().splitlines()]
    cells = {row[0].strip().replace("'", "’"): row[1:] for row in rows if row}
    for idea, lesson in LESSONS.items():
        measured = [cell.replace("−", "-").split("±") for cell in cells[lesson.title]]
        gains = [len(cell) == 2 and float(cell[0]) > 2 * float(cell[1]) for cell in measured]
        assert PAYS_WITH[idea] == tuple(compress((2, 3, 4), gains))
