"""The chart of one seat's margin through the deal."""

from collections.abc import Sequence
from math import ceil

from app.analysis.verdicts import Verdict
from app.features.review.scenes import Chart, Marker
from app.text import cards as words
from app.text.language import _
from engine.rules import CARDS_PER_DEAL
from engine.scoring import margin_of

_SCALE_STEP = 5
_LEAST_SHARE = 4
"""Either side of zero is at least a quarter as high as the other, so the labels stay apart."""


def expected_margin(verdict: Verdict, seat: int) -> float:
    """At the end of a two-player deal. With more players, it is only the margin so far."""
    to_come = verdict.advice.margin or 0
    so_far = margin_of(verdict.deal.scores, seat)
    return so_far + (to_come if verdict.deal.turn == seat else -to_come)


def chart(verdicts: Sequence[Verdict], seat: int) -> Chart:
    end = verdicts[-1].deal.play(verdicts[-1].laid)
    margins = [expected_margin(verdict, seat) for verdict in verdicts]
    margins.append(margin_of(end.scores, seat))
    above, below = max(1, *margins), -min(-1, *margins)
    top, bottom = _rounded_up(above, below), -_rounded_up(below, above)

    def height(value: float) -> float:
        return round(100 * (top - value) / (top - bottom), 1)

    points = [(100 * n / CARDS_PER_DEAL, height(value)) for n, value in enumerate(margins)]
    line = [f"{x},{y}" for x, y in points]
    exact_from = sum(not v.advice.is_exact for v in verdicts) if end.players == 2 else 0
    return Chart(
        label=_("The line starts at {start} and ends at {end}.").format(
            start=words.signed(margins[0]), end=words.signed(margins[-1])
        ),
        top=words.signed(top),
        bottom=words.signed(bottom),
        zero=height(0),
        estimated=" ".join(line[: exact_from + 1]),
        exact=" ".join(line[exact_from:]),
        markers=tuple(
            Marker(*points[verdict.deal.cards_laid + 1])
            for verdict in verdicts
            if verdict.loss and verdict.deal.turn == seat
        ),
    )


def _rounded_up(extent: float, other_side: float) -> int:
    return ceil(max(extent, other_side / _LEAST_SHARE) / _SCALE_STEP) * _SCALE_STEP
