from app.features.puzzles.lessons import topic_name
from tests.games import played


def test_a_habit_leads_to_its_lesson_and_to_the_puzzles_on_it(visit):
    player = visit(played("way=choice&seats=human-easy-easy&deals=1&seed=abc").to_link())
    player.do("review.open")
    lesson, puzzles = player.page.panel.habit.buttons
    player.do(lesson.action, lesson.value)
    assert (player.screen.is_lesson, player.screen.topic) == (True, topic_name(lesson.value))
    player.do("back")
    player.do(puzzles.action, puzzles.value)
    assert (player.screen.is_lesson, player.screen.topic) == (False, topic_name(lesson.value))
