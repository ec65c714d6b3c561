"""The middle of the table."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from app.scenes.card import Face, face
from app.scenes.page import Line, plain_lines
from app.scenes.pips import suit_path
from app.scenes.stage import Stage
from app.text import cards as words
from app.text import commentary
from app.text.language import _
from engine import score
from engine.cards import Suit
from engine.rules import TRICK_SIZE
from engine.view import Trick

_CHEER_FROM_POINTS = (5, 10, 20, 30)
_SPARKS_BY_CHEER = (0, 0, 6, 11, 16)  # Each is a layer to move, and many make a phone lag.
_GOLDEN_ANGLE = 137
_LINES = 2


class LaidCard(NamedTuple):
    key: str
    code: str | None
    label: str | None
    face: Face
    place: int
    look: str
    """One of: plain, lit, dim, taken, ghost."""
    anchor: str | None
    """The id of the element that the card flies from or, once taken, to."""
    hidden: bool = False


class Spark(NamedTuple):
    pip: str
    angle: int
    reach: int


class Middle(NamedTuple):
    taker: int
    caption: str
    cards: tuple[LaidCard, ...]
    headline: str = ""
    cheer: int = 0
    sparks: tuple[Spark, ...] = ()
    remarks: tuple[Line, ...] = ()
    tip: str = ""


def cheer(trick: Trick) -> int:
    """How much to celebrate, from 0 to 4: the rarer the combination, the more."""
    return bisect_right(_CHEER_FROM_POINTS, trick.score.points)


def sparks(level: int) -> tuple[Spark, ...]:
    return tuple(
        Spark(suit_path(Suit(n % 4)), n * _GOLDEN_ANGLE, 70 + n % 3 * 20)
        for n in range(_SPARKS_BY_CHEER[level])
    )


def middle_scene(stage: Stage, names: Sequence[str]) -> Middle:
    cards = (*_taken_cards(stage), *_table_cards(stage), *_ghost(stage))
    if not stage.pausing:
        caption = commentary.will_take(names[stage.taker])
        tip = "" if stage.pointed else stage.tip
        remarks = () if tip else plain_lines(_remarks(stage, names)[:_LINES])
        return Middle(stage.taker, caption, cards, remarks=remarks, tip=tip)

    trick = stage.match.deal.tricks[-1]
    headline = words.combination_title(trick.score.combination)
    if trick.score.points:
        headline += f" +{trick.score.points}"
    caption = stage.outcome or _("{name} takes the trick").format(name=names[trick.taker])
    return Middle(trick.taker, caption, cards, headline, cheer(trick), sparks(cheer(trick)))


def _table_cards(stage: Stage) -> list[LaidCard]:
    deal = stage.match.deal
    table = deal.tricks[-1].cards if stage.pausing else deal.table
    scoring = score(table, deal.rules).cards
    unlit = "dim" if stage.pausing and scoring else "plain"
    cards = []
    for place, card in enumerate(table):
        seat = deal.seat_laying(stage.trick_number * TRICK_SIZE + place)
        anchor = f"slot-{card}" if seat == stage.holder else f"pile-{seat}"
        look = "lit" if card in scoring else unlit
        code, label = str(card), words.card_name(card)
        cards.append(LaidCard(code, code, label, face(card), place, look, anchor))
    return cards


def _taken_cards(stage: Stage) -> list[LaidCard]:
    """The last trick, kept for its flight to the taker. It is no longer part of the game."""
    tricks = stage.match.deal.tricks
    if not stage.sweeping or stage.pausing or not tricks:
        return []
    anchor = f"score-{tricks[-1].taker}"
    return [
        LaidCard(str(card), None, None, face(card), place, "taken", anchor, hidden=True)
        for place, card in enumerate(tricks[-1].cards)
    ]


def _ghost(stage: Stage) -> list[LaidCard]:
    if stage.pointed is None:
        return []
    place = len(stage.match.deal.table)
    return [LaidCard("ghost", None, None, face(stage.pointed), place, "ghost", None, hidden=True)]


def _remarks(stage: Stage, names: Sequence[str]) -> list[str]:
    deal = stage.match.deal
    if stage.advice:
        return [stage.advice]
    if stage.pointed:
        next_step = [_("Tap it again to lay it")] if stage.pointed == stage.selected else []
        return [commentary.effect(deal, stage.pointed), *next_step, *commentary.outlook(deal)]
    remarks = commentary.outlook(deal)
    if (result := score(deal.table, deal.rules)).points:
        remarks.append(commentary.so_far(result))
    elif deal.tricks and len(deal.table) <= 1:
        remarks.append(commentary.taken(deal.tricks[-1], names))
    if stage.accepts_card and not stage.auto_flip:
        remarks.append(commentary.turn(names[deal.turn]))
    return remarks
