"""The few lines with which a first game teaches itself."""

from collections import Counter

from app.game.view import MatchView
from app.text.language import _
from engine.cards import Suit
from engine.rules import TRICK_SIZE
from engine.view import Board

TAUGHT_CARDS = 3 * TRICK_SIZE


def tip(board: Board) -> str:
    """A line for the person in turn. The fifth card has its own commentary, and gets none."""
    if board.cards_laid >= TAUGHT_CARDS or len(board.table) == TRICK_SIZE - 1:
        return ""
    is_first_turn = board.cards_laid < board.players
    if board.rules.team:
        if is_first_turn:
            return _("Lay any card: all tricks add up to one total, for stars.")
        return (
            ""
            if board.tricks[1:]
            else _("Look at all the hands, and gather cards that go together.")
        )
    if board.rules.choose_cards:
        if is_first_turn:
            return _("Lay any card. Whoever lays the fifth takes the trick.")
        if board.taker == board.turn:
            return _("Your trick? Lay a card that you can pair later.")
        return _("Their trick? Don’t match the cards on the table.")
    if is_first_turn:
        return _("Tap the glowing pile to turn up a card.")
    return (
        _("Whoever lays the fifth card takes the trick."),
        _("A trick scores as in poker: 5 for a pair, up to 50 for a royal flush."),
        _("After ten tricks, the most points wins."),
    )[len(board.tricks)]


def counting_matters(view: MatchView) -> bool:
    """The person in turn is to spoil, and only some of their cards can be matched by another's."""
    board = view.board
    if board.rules.team or not board.table or board.turn == board.taker:
        return False
    seen = Counter(card.rank for card in (*board.laid, *view.hand))
    safe = {card.rank for card in view.hand} - {card.rank for card in board.table}
    return {seen[rank] == len(Suit) for rank in safe} == {True, False}
