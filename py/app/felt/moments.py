"""The moments that are worth a word: a spoiling card, a near miss, a change of lead."""

from dataclasses import replace

from app.felt.spoiling import spoiling_text
from app.game.view import MatchView
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about
from engine.outs import outs, possible_points
from engine.rules import TRICKS_PER_DEAL, stars_for
from engine.scoring import Combination

_WORTH_MISSING = Combination.STRAIGHT.value


def after_trick(view: MatchView) -> list[str]:
    """What to mark about the trick that has just been taken."""
    if view.board.rules.team:
        before = sum(view.scores) - view.board.tricks[-1].score.points
        return [stars_earned(view.stars)] if view.stars > stars_for(before, len(view.seats)) else []
    return [text for text in (spoiling_text(view), _lead(view), near_miss(view)) if text]


def stars_earned(stars: int) -> str:
    return (_("No star this time"), _("One star!"), _("Two stars!"), _("Three stars!"))[stars]


def near_miss(view: MatchView) -> str:
    """In Classic, a straight or better that some card still in the piles would have made."""
    board, trick = view.board, view.board.tricks[-1]
    if board.rules.choose_cards or trick.score.points >= _WORTH_MISSING:
        return ""
    before = replace(board, table=trick.cards[:-1], tricks=board.tricks[:-1])
    best = next(iter(outs(before)), Combination.NOTHING)
    if best.value < _WORTH_MISSING:
        return ""
    return _("So close to {combination}!").format(combination=words.combination_phrase(best))


def _lead(view: MatchView) -> str:
    """The totals at the table count. The first points of a game are no change of lead."""
    trick = view.board.tricks[-1]
    now, others = view.scores[trick.taker], _best_other(view.scores, trick.taker)
    if not (trick.score.points and others and now - trick.score.points <= others <= now):
        return ""
    if now == others:
        return about(view.names[trick.taker], _("You draw level!"), _("{name} draws level!"))
    return about(view.names[trick.taker], _("You take the lead!"), _("{name} takes the lead!"))


def stakes(view: MatchView) -> str:
    """What the last trick must bring its taker: for the deal or, in the last one, the match."""
    board = view.board
    if len(board.tricks) != TRICKS_PER_DEAL - 1 or board.rules.team:
        return ""
    is_for_match = view.length > 1 and view.deal_number == view.length - 1
    scores = view.scores if is_for_match else board.scores
    behind = _best_other(scores, board.taker) - scores[board.taker]
    possible = possible_points(board)
    if not min(possible) <= behind <= max(possible) or len(possible) == 1:
        if is_for_match:
            return _("The last trick can’t change who wins the match")
        return _("The last trick can’t change who wins the deal")

    can_win = behind < max(possible)
    needed = next(kind for kind in Combination if kind.value >= behind + can_win)
    if can_win and is_for_match:
        you = _("You need {combination} or better to win the match")
        other = _("{name} needs {combination} or better to win the match")
    elif can_win:
        you = _("You need {combination} or better to win the deal")
        other = _("{name} needs {combination} or better to win the deal")
    elif is_for_match:
        you = _("You need {combination} to draw the match")
        other = _("{name} needs {combination} to draw the match")
    else:
        you = _("You need {combination} to draw the deal")
        other = _("{name} needs {combination} to draw the deal")
    return about(view.names[board.taker], you, other, combination=words.combination_phrase(needed))


def _best_other(scores: tuple[int, ...], seat: int) -> int:
    return max(scores[:seat] + scores[seat + 1 :])
