"""A lesson's page. The coach explains its example, so the words are true of the cards."""

from app.analysis import wording
from app.analysis.finishes import is_building
from app.analysis.ideas import Idea
from app.analysis.reasons import explain
from app.features.puzzles.scenes import LessonPage
from app.features.puzzles.topics import LESSONS
from app.felt.open_cards import OpenRow, open_cards
from app.text.language import _, cached_words
from app.ui.scenes import lines
from engine import Record
from engine.view import View
from engine.work import finish


def example(idea: Idea) -> View:
    deal = Record.from_link(f"way=choice&deals=1&{LESSONS[idea].example}").replay().deal
    return deal.view(deal.turn)


@cached_words
def lesson_scene(idea: Idea) -> LessonPage:
    view = example(idea)
    reason = finish(explain(view))
    looks = dict.fromkeys(reason.advice.best, "best")
    if reason.worse:
        looks[reason.worse.card] = "worse"
    table = _("Your trick") if is_building(view) else _("Their trick")
    rows = {_("Their cards"): view.unseen, table: view.table, _("Your cards"): view.hand}
    following = list(LESSONS)[list(LESSONS).index(idea) + 1 :]
    return LessonPage(
        topic=idea,
        text=_(LESSONS[idea].text),
        rows=tuple(
            OpenRow(label, open_cards(cards, looks)) for label, cards in rows.items() if cards
        ),
        reasons=lines([wording.merits(reason), wording.comparison(reason)]),
        next_topic=following[0] if following else "",
    )
