"""A puzzle's felt, with both hands open, and what it says of the attempt."""

from app.analysis import wording
from app.features.puzzles.attempt import Attempt
from app.features.puzzles.catalogue import TOP_GRADE, Puzzle
from app.features.puzzles.lessons import topic_name
from app.features.puzzles.scenes import PuzzleFelt, PuzzleSeat
from app.felt.cards import small_card
from app.felt.hand import Slot, slot_id, slot_scene
from app.felt.state import FeltState
from app.felt.trick import LaidCard, Middle, laid_tricks
from app.text import cards as words
from app.text import commentary
from app.text.language import _
from app.ui.scenes import lines
from engine.rules import TRICKS_PER_DEAL

_CHEER_WHEN_SOLVED = 3


def puzzle_scene(
    state: FeltState, attempt: Attempt, topic: str, puzzle: Puzzle | None, was_missed: bool
) -> PuzzleFelt:
    """A position that came by a link may be none of the game's own puzzles."""
    view, other, grade = state.view, 1 - attempt.seat, puzzle.grade if puzzle else 0
    their_cards = attempt.match.deal.view(other).hand
    return PuzzleFelt(
        key=state.key,
        topic=topic_name(topic),
        stars="★" * grade + "☆" * (TOP_GRADE - grade) if grade else "",
        grade=_("Difficulty {n} of {top}").format(n=grade, top=TOP_GRADE),
        opponent=_seat(state, attempt, other),
        their_pile=f"pile-{other}",
        their_cards=tuple(small_card(card, dim=False) for card in their_cards),
        middle=_middle(state, attempt),
        player=_seat(state, attempt, attempt.seat),
        slots=tuple(
            slot_scene(state, card) if card in view.hand else Slot(slot_id(card))
            for card in attempt.start.legal_cards()
        ),
        waiting=not state.accepts_card,
        note=lines(note(attempt, was_missed)),
        mood="solved" if attempt.is_solved else "wrong" if attempt.is_failed else "goal",
        is_open=not (attempt.is_solved or attempt.is_failed),
        is_failed=attempt.is_failed,
        is_solved=attempt.is_solved,
    )


def _seat(state: FeltState, attempt: Attempt, seat: int) -> PuzzleSeat:
    in_turn = state.view.board.turn == seat and not state.pausing
    avatar, name = state.avatars[seat], state.view.names[seat]
    return PuzzleSeat(seat, f"won-{seat}", avatar, name, attempt.points(seat), in_turn)


def _middle(state: FeltState, attempt: Attempt) -> Middle:
    board, names = state.view.board, state.view.names
    if state.pausing and not state.landing:
        caption = commentary.taken(board.tricks[-1], names)
    else:
        caption = commentary.lays_fifth(names[state.taker])
    tricks = tuple(
        trick._replace(cards=tuple(_open_flight(laid, attempt) for laid in trick.cards))
        for trick in laid_tricks(state)
    )
    cheer = _CHEER_WHEN_SOLVED if attempt.is_solved else 0
    return Middle(state.taker, state.avatars[state.taker], caption, tricks, cheer=cheer)


def _open_flight(laid: LaidCard, attempt: Attempt) -> LaidCard:
    """No card is hidden, so none turns over; and those that lie there at the start don't fly."""
    is_given = laid.key in map(str, attempt.start.table)
    return laid._replace(anchor=None if is_given else laid.anchor, turns_over=False)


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
