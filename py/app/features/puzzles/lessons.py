"""The themes and the lessons. The coach explains each example, so its words are true."""

from typing import NamedTuple

from app.analysis import wording
from app.analysis.finishes import is_building
from app.analysis.ideas import Idea
from app.analysis.reasons import explain
from app.features.puzzles.catalogue import MIXED
from app.features.puzzles.scenes import LessonPage
from app.felt.cards import OpenRow, open_cards
from app.text.language import N_, _, cached_words
from app.ui.scenes import lines
from engine import Record
from engine.view import View
from engine.work import finish

THEMES = {
    "building": N_("Building"),
    "spoiling": N_("Spoiling"),
    "sacrifice": N_("Giving up a trick"),
    "straight": N_("Straights"),
    "flush": N_("Flushes"),
    "full_house": N_("Full houses"),
    "four": N_("Fours"),
}


class Lesson(NamedTuple):
    title: str
    text: str
    example: str
    """The keys of a link to a position that shows the idea."""


LESSONS = {
    Idea.BUILD: Lesson(
        N_("Count what you can finish"),
        N_(
            "Between two players, you lay three cards of your own trick; with more, you lay two. "
            "Nobody can stop those, so start with the rank that you hold most of, and go on with "
            "the card that makes the most. It pays best between two."
        ),
        "dealer=1&seed=lesson1478&moves=NonftYdpJhQXqiemDbczOwBvSaLrAjTRZxksylug",
    ),
    Idea.BORROW: Lesson(
        N_("Borrow their card"),
        N_(
            "Every card in your trick counts for you, whoever laid it. Before you go on with your "
            "own rank, look at theirs: matching it can turn a pair into two pair, or give you "
            "three of a kind."
        ),
        "dealer=1&seed=lesson2597&moves=QVWfuPaniHpIFSqlmgjDzBKxoRwOsJMyGEZTNUAXYe",
    ),
    Idea.UNMATCHED: Lesson(
        N_("Spoil with what they can’t match"),
        N_(
            "In someone else’s trick, never match the table if you can help it. Open “Cards” and "
            "lay the rank of which the fewest are still out. With none out, the taker can’t pair "
            "your card."
        ),
        "dealer=0&seed=lesson1255&moves=rldpuFEbvsLKHxiJTwmMgzyQoOAPNGItSURCBDkafce",
    ),
    Idea.KEEP_SETS: Lesson(
        N_("Keep your pairs and threes"),
        N_(
            "Your own tricks are made of the cards that you don’t throw away, so spoil with single "
            "cards. Between two players, count each card of the rank in your hand as you would one "
            "in theirs, and lay the rank with the fewest in all. With more players, being hard to "
            "match comes first."
        ),
        "dealer=0&seed=lesson306&moves=pzVDtaGLqPOMhdCZNyksYnAolQKiEwvITJuXHxgrW",
    ),
    Idea.RUNS: Lesson(
        N_("Mind the fourth card"),
        N_(
            "Three cards of one suit, or close in rank, are a warning. A fourth like them lets the "
            "taker finish a flush (+20) or a straight (+15). Lay another suit, and a distant rank. "
            "It is rare between two players, and matters most with three or four."
        ),
        "dealer=0&seed=lesson281&moves=aDmnVUquSzWwAeFGhoTkBRKNtdEplMxsZLOgyJHcrXb",
    ),
    Idea.LOOK_AHEAD: Lesson(
        N_("Count both tricks"),
        N_(
            "Two players know each other’s cards, and the last two tricks are short enough to "
            "count. Before you take the most or give the least, see what is left for the last "
            "trick. A few points now may cost more then."
        ),
        "dealer=1&seed=lesson1045&moves=onBcqbZeAyaLfWIVSJxlpUvCTDuQRXsktdrwhGzKFiHm",
    ),
}


def known_topic(text: str) -> str:
    return text if text in THEMES or text in LESSONS else MIXED


def topic_name(topic: str) -> str:
    if topic in LESSONS:
        return _(LESSONS[Idea(topic)].title)
    return _(THEMES[topic]) if topic in THEMES else _("All themes")


def example(idea: Idea) -> View:
    deal = Record.from_link(f"way=choice&deals=1&{LESSONS[idea].example}").replay().deal
    return deal.view(deal.turn)


@cached_words
def lesson_scene(topic: str) -> LessonPage:
    idea = Idea(topic)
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
