"""Whether a trick was spoiled. Only its fourth card is judged, and by the public cards alone.

That card is never the taker's, and before it the table shows too little to be heading anywhere.
"""

from functools import lru_cache

from app.game.view import MatchView
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about
from engine.cards import Card
from engine.outs import not_laid
from engine.rules import TRICK_SIZE, Rules
from engine.scoring import Combination, runs, score
from engine.view import Board

SPOILING_PLACE = 3


@lru_cache(maxsize=4)
def is_spoiled(board: Board) -> bool:
    """The last trick's fourth card broke up a flush or a straight, or let it gain nothing more."""
    trick = board.tricks[-1]
    before = score(trick.cards[:SPOILING_PLACE], board.rules)
    return board.rules.way == "choice" and (trick.score == before or bool(_broken_run(board)))


def spoiler(board: Board) -> int:
    return (board.tricks[-1].taker - 1) % board.players


def spoiling_text(view: MatchView) -> str:
    board, made = view.board, view.board.tricks[-1].score
    if not is_spoiled(board):
        return ""
    if run := _broken_run(board):
        you, other = _("You break up {combination}!"), _("{name} breaks up {combination}!")
    elif made.points:
        you, other = _("You hold it to {combination}!"), _("{name} holds it to {combination}!")
    else:
        you, other = _("You hold it to nothing!"), _("{name} holds it to nothing!")
    phrase = words.combination_phrase(run or made.combination)
    return about(view.names[spoiler(board)], you, other, combination=phrase)


def _broken_run(board: Board) -> Combination | None:
    """The flush or straight that three cards could still make, and the fourth ruled out."""
    trick = board.tricks[-1]
    *begun, fourth, fifth = trick.cards
    left = [*not_laid(board), fifth]
    lost = _runs_in_reach(begun, [*left, fourth], board.rules)
    lost -= _runs_in_reach([*begun, fourth], left, board.rules)
    better = (run for run in lost if run.value > trick.score.points)
    return max(better, key=lambda run: run.value, default=None)


def _runs_in_reach(table: list[Card], left: list[Card], rules: Rules) -> set[Combination]:
    found, cards = set[Combination](), [*table, *left]
    suited = [card for card in cards if card.suit == table[0].suit]
    if {*table} <= {*suited} and len(suited) >= TRICK_SIZE:
        found.add(Combination.FLUSH)
    ranks, all_ranks = {card.rank for card in table}, {card.rank for card in cards}
    if len(ranks) == len(table) and any(ranks <= run <= all_ranks for run in runs(rules)):
        found.add(Combination.STRAIGHT)
    return found
