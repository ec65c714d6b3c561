"""What a puzzle asks for, and how the attempt has gone."""

from app.analysis import wording
from app.features.puzzles.attempt import Attempt
from app.text import cards as words
from app.text.language import _
from engine.rules import TRICKS_PER_DEAL


def note(attempt: Attempt, was_missed: bool) -> list[str]:
    """A heading, and perhaps a line under it."""
    if attempt.goal is None:
        return []
    if attempt.is_solved:
        again = _("It took help or another try, so this puzzle will come back.")
        return [_("Solved!"), again if was_missed else _outcome(attempt)]
    if attempt.mistake:
        heading = _outcome(attempt) if attempt.match.is_over else _("Not the best card. Watch…")
        return [heading, wording.comparison(attempt.mistake)]
    return [goal(attempt)]


def goal(attempt: Attempt) -> str:
    margin = attempt.goal or 0
    points = words.points(abs(margin))
    if len(attempt.start.tricks) < TRICKS_PER_DEAL - 1:
        if margin > 0:
            return _("Win these two tricks by {n}").format(n=margin)
        if margin < 0:
            return _("Lose these two tricks by no more than {n}").format(n=-margin)
        return _("Come out level in these two tricks")
    if attempt.start.taker == attempt.seat:
        return _("Take {points} with this trick").format(points=points)
    if margin:
        return _("Hold this trick to {points}").format(points=points)
    return _("Let this trick score nothing")


def _outcome(attempt: Attempt) -> str:
    margin = attempt.points(attempt.seat) - attempt.points(1 - attempt.seat)
    text = _("Margin {margin}; the goal was {goal}")
    return text.format(margin=words.signed(margin), goal=words.signed(attempt.goal or 0))
