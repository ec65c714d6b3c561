"""A puzzle's felt, with both hands open, and what it says of the attempt."""

from app.analysis import wording
from app.features.puzzles.attempt import Attempt
from app.features.puzzles.catalogue import TOP_GRADE
from app.features.puzzles.lessons import LESSONS, Course, Step, exercises, topic_name
from app.features.puzzles.progress import today_text
from app.features.puzzles.scenes import PuzzleFelt, PuzzleSeat
from app.felt.cards import small_card
from app.felt.hand import Slot, slot_id, slot_scene
from app.felt.state import FeltState
from app.felt.trick import LaidCard, Middle, middle_scene
from app.text import cards as words
from app.text.language import _
from app.ui.scenes import Button, lines, stars_scene
from engine.rules import TRICKS_PER_DEAL


def puzzle_scene(
    state: FeltState, attempt: Attempt, course: Course, other_step: Button
) -> PuzzleFelt:
    view, other = state.view, 1 - attempt.seat
    their_cards = attempt.match.deal.view(other).hand
    stars, grade = _standing(course)
    return PuzzleFelt(
        key=state.key,
        topic=topic_name(course.topic),
        stars=stars,
        grade=grade,
        is_lesson=course.step is not None,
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
        note=lines(note(attempt, course)),
        mood=_mood(attempt),
        is_open=not (attempt.is_solved or attempt.is_failed),
        is_failed=attempt.is_failed,
        is_solved=attempt.is_solved,
        next_step=_next_step(course.step),
        other_step=other_step,
    )


def _mood(attempt: Attempt) -> str:
    if attempt.is_solved or attempt.is_failed:
        return "solved" if attempt.is_solved else "wrong"
    return "answer" if attempt.answer else "goal"


def _standing(course: Course) -> tuple[str, str]:
    """As it is shown, and as it is read out."""
    if course.step:
        text = _("Lesson: {n} of {total}")
        text = text.format(n=course.step.number + 1, total=len(exercises(course.topic)))
        return text, text
    grade = course.puzzle.grade if course.puzzle else 0
    spoken = _("Difficulty {n} of {top}").format(n=grade, top=TOP_GRADE)
    return stars_scene(grade, TOP_GRADE).text if grade else "", spoken


def _next_step(step: Step | None) -> str:
    if step and not step.is_last:
        return _("Next position")
    return _("Next lesson") if step and step.following else _("Next puzzle")


def _seat(state: FeltState, attempt: Attempt, seat: int) -> PuzzleSeat:
    in_turn = seat == state.turn
    avatar, name = state.avatars[seat], state.view.names[seat]
    return PuzzleSeat(seat, f"score-{seat}", avatar, name, attempt.points(seat), in_turn)


def _middle(state: FeltState, attempt: Attempt) -> Middle:
    middle = middle_scene(state)
    tricks = tuple(
        trick._replace(cards=tuple(_open_flight(laid, attempt) for laid in trick.cards))
        for trick in middle.tricks
    )
    return middle._replace(tricks=tricks, has_confetti=attempt.is_solved)


def _open_flight(laid: LaidCard, attempt: Attempt) -> LaidCard:
    """No card is hidden, so none turns over; and those that lie there at the start don't fly."""
    is_given = laid.key in map(str, attempt.start.table)
    return laid._replace(anchor=None if is_given else laid.anchor, turns_over=False)


def note(attempt: Attempt, course: Course) -> list[str]:
    """A heading, and perhaps a line under it."""
    if attempt.goal is None:
        return []
    if attempt.is_solved:
        again = _("Not at the first try, so this puzzle will come back.")
        today = f"{_outcome(attempt)}. {today_text(course.solved_today)}"
        return [_("Solved!"), again if course.will_return else today]
    if attempt.mistake:
        heading = _outcome(attempt) if attempt.match.is_over else _("Not the best card. Watch…")
        return [heading, wording.fault_text(attempt.mistake, attempt.seat)]
    if attempt.answer:
        return [wording.reason_text(attempt.answer)]
    return [goal(attempt), _(LESSONS[course.step.idea].text)] if course.step else [goal(attempt)]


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
    text = _("You made {margin}; the goal was {goal}")
    return text.format(margin=words.signed(margin), goal=words.signed(attempt.goal or 0))
