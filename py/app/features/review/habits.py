"""The habit behind a player's mistakes."""

from collections import Counter
from collections.abc import Iterable, Sequence

from app.analysis.ideas import Idea
from app.analysis.verdicts import Verdict
from app.analysis.wording import HABITS
from app.features.review.scenes import Habit
from app.screens.app import Feature
from app.text.language import _


def costliest_habit(mistakes: Sequence[Verdict], features: Iterable[Feature]) -> Habit | None:
    losses: Counter[Idea] = Counter()
    for mistake in mistakes:
        if mistake.habit:
            losses[mistake.habit] += mistake.loss
    if not losses:
        return None
    [(idea, loss)] = losses.most_common(1)
    own = [mistake for mistake in mistakes if mistake.habit == idea]
    exact = _("Mistakes of this kind: {n} of {total}. Points lost: {loss}.")
    estimated = _("Mistakes of this kind: {n} of {total}. Points lost: about {loss}.")
    detail = exact if all(mistake.advice.is_exact for mistake in own) else estimated
    return named_habit(idea, features)._replace(
        heading=_("A habit to work on"),
        detail=detail.format(n=len(own), total=len(mistakes), loss=loss),
    )


def named_habit(idea: Idea, features: Iterable[Feature]) -> Habit:
    buttons = tuple(button for feature in features for button in feature.lesson_buttons(idea))
    return Habit(_("The kind of mistake"), _(HABITS[idea]), "", buttons)
