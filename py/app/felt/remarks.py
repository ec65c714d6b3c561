"""What is said and pictured under the trick."""

from typing import NamedTuple

from app.felt import moments
from app.felt.cards import InlineCard, inline_card
from app.felt.state import FeltState
from app.text import cards as words
from app.text import commentary
from app.text.language import _, cached_words
from app.ui.actions import Action
from app.ui.scenes import Button, Line, Scene, lines
from engine.cards import DECK, Card
from engine.outs import outs
from engine.rules import TRICK_SIZE
from engine.scoring import Combination, score
from engine.view import Board

_LINES = 2


class Chance(NamedTuple):
    cards: tuple[InlineCard, ...]
    prize: str
    percent: str
    """Only in Classic, where any card not yet laid is as likely to come as any other."""
    label: str


@cached_words
def chances(board: Board) -> tuple[Chance, ...]:
    found = {} if board.rules.team else outs(board)
    return tuple(_chance(board, kind, cards) for kind, cards in found.items())


def _chance(board: Board, combination: Combination, cards: list[Card]) -> Chance:
    pictures = [inline_card(card)._replace(label=None) for card in cards]
    if combination is Combination.FLUSH:
        pictures = [picture._replace(rank="") for picture in pictures]
    elif not commentary.needs_exact_card(board, combination):
        pictures = [InlineCard(picture.rank, None, None) for picture in pictures]
    percent = f"{len(cards) / (len(DECK) - board.cards_laid):.0%}"
    label = commentary.would_make(board, combination)
    if board.rules.choose_cards:
        percent = ""
    else:
        label += ". " + _("Chance: {percent}").format(percent=percent)
    prize = f"{words.combination_at_table(combination)} +{combination.value}"
    return Chance(tuple(dict.fromkeys(pictures)), prize, percent, label)


class Tip(NamedTuple):
    text: str
    hide: Action
    offer: Button | None = None


class Remarks(NamedTuple):
    """What is said or pictured under the trick. Only one of these shows at a time."""

    moments: tuple[Line, ...] = ()
    chances: tuple[Chance, ...] = ()
    lines: tuple[Line, ...] = ()
    note: Scene | None = None


def remarks_scene(state: FeltState) -> Remarks:
    board = state.view.board
    if state.landing:
        return Remarks()
    if state.pausing:
        said = [*filter(None, (state.outcome, state.epilogue))] or moments.after_trick(state.view)
        return Remarks(moments=lines(said[:_LINES]))
    if state.advice:
        return Remarks(note=state.advice)
    if state.pointed:
        next_step = [_("Tap it again to lay it")] if state.pointed == state.selected else []
        return Remarks(lines=lines([preview(state, state.pointed), *next_step]))
    if state.tip and state.accepts_card and not state.auto_flip:
        return Remarks(note=state.tip)
    if stakes := moments.stakes(state.view):
        return Remarks(moments=lines([stakes]))
    if pictured := chances(board):
        return Remarks(chances=pictured[:_LINES])
    return Remarks(lines=lines(_commentary(state)[:_LINES]))


def preview(state: FeltState, card: Card) -> str:
    board = state.view.board
    if state.plan and len(board.table) < TRICK_SIZE - 1:
        return commentary.prospect(card, state.plan)
    return commentary.effect(board, card)


def _commentary(state: FeltState) -> list[str]:
    board = state.view.board
    remarks = commentary.outlook(board)
    if (result := score(board.table, board.rules)).points:
        remarks.append(commentary.so_far(result))
    elif board.tricks and not board.table:
        remarks.append(commentary.last_trick(board, state.view.names))
    return remarks
