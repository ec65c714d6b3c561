"""The middle of the table."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from app.table.cards import Face, face
from app.table.pips import suit_path
from app.table.state import TableState
from app.text import cards as words
from app.text import commentary
from app.text.language import _
from app.ui.scenes import Line, lines
from engine.cards import Suit
from engine.rules import TRICK_SIZE
from engine.scoring import score
from engine.view import Trick

_CHEER_FROM_POINTS = (5, 10, 20, 30)
_SPARKS_BY_CHEER = (0, 0, 6, 11, 16)  # Each is a layer to move, and many make a phone lag.
_GOLDEN_ANGLE = 137
_LINES = 2


class LaidCard(NamedTuple):
    key: str
    face: Face
    place: int
    look: str
    """One of: plain, lit, dim, taken, ghost."""
    anchor: str | None = None
    """The id of the element that the card flies from or, once taken, to."""
    code: str | None = None
    """Only a card that is part of the trick has one, and a label for screen readers."""
    label: str | None = None
    hidden: bool = True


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


def middle_scene(state: TableState, names: Sequence[str]) -> Middle:
    cards = (*_taken_cards(state), *_table_cards(state), *_ghost(state))
    if not state.pausing:
        caption = commentary.will_take(names[state.taker])
        tip = "" if state.pointed else state.tip
        remarks = () if tip else lines(_remarks(state, names)[:_LINES])
        return Middle(state.taker, caption, cards, remarks=remarks, tip=tip)

    trick = state.view.board.tricks[-1]
    headline = words.combination_title(trick.score.combination)
    if trick.score.points:
        headline += f" +{trick.score.points}"
    caption = state.outcome or _("{name} takes the trick").format(name=names[trick.taker])
    return Middle(
        trick.taker,
        caption,
        cards,
        headline=headline,
        cheer=cheer(trick),
        sparks=sparks(cheer(trick)),
    )


def _table_cards(state: TableState) -> list[LaidCard]:
    board = state.view.board
    table = board.tricks[-1].cards if state.pausing else board.table
    scoring = score(table, board.rules).cards
    unlit = "dim" if state.pausing and scoring else "plain"
    cards = []
    for place, card in enumerate(table):
        seat = board.seat_laying(state.trick_number * TRICK_SIZE + place)
        cards.append(
            LaidCard(
                key=str(card),
                face=face(card),
                place=place,
                look="lit" if card in scoring else unlit,
                anchor=f"slot-{card}" if seat == state.view.seat else f"pile-{seat}",
                code=str(card),
                label=words.card_name(card),
                hidden=False,
            )
        )
    return cards


def _taken_cards(state: TableState) -> list[LaidCard]:
    """The last trick, kept for its flight to the taker. It is no longer part of the game."""
    tricks = state.view.board.tricks
    if not state.sweeping or state.pausing or not tricks:
        return []
    anchor = f"score-{tricks[-1].taker}"
    return [
        LaidCard(str(card), face(card), place=place, look="taken", anchor=anchor)
        for place, card in enumerate(tricks[-1].cards)
    ]


def _ghost(state: TableState) -> list[LaidCard]:
    if state.pointed is None:
        return []
    place = len(state.view.board.table)
    return [LaidCard("ghost", face(state.pointed), place=place, look="ghost")]


def _remarks(state: TableState, names: Sequence[str]) -> list[str]:
    board = state.view.board
    if state.advice:
        return [state.advice]
    if state.pointed:
        next_step = [_("Tap it again to lay it")] if state.pointed == state.selected else []
        return [commentary.effect(board, state.pointed), *next_step, *commentary.outlook(board)]
    remarks = commentary.outlook(board)
    if (result := score(board.table, board.rules)).points:
        remarks.append(commentary.so_far(result))
    elif board.tricks and len(board.table) <= 1:
        remarks.append(commentary.taken(board.tricks[-1], names))
    if state.accepts_card and not state.auto_flip:
        remarks.append(commentary.turn(names[board.turn]))
    return remarks
