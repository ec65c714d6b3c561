"""The review of a deal: a chart of the expected margin, and the costliest decisions."""

from collections.abc import Sequence
from typing import NamedTuple

from app.features.review.verdicts import Verdict, costliest
from app.game.view import MatchView
from app.table.cards import SmallCard, small_card
from app.text import cards as words
from app.text.language import _
from app.text.phrases import about, fill
from engine import Record
from engine.rules import CARDS_PER_DEAL

_SCALE_STEP = 5


class Marker(NamedTuple):
    number: int
    x: float
    y: float


class Chart(NamedTuple):
    """Coordinates are percentages of the chart's width and height."""

    label: str
    top: str
    bottom: str
    zero: float
    estimated: str
    exact: str
    markers: tuple[Marker, ...]


class Mistake(NamedTuple):
    number: int
    heading: str
    table: tuple[SmallCard, ...]
    text: str
    cards_laid: int


class Findings(NamedTuple):
    caption: str
    chart: Chart
    mistakes: tuple[Mistake, ...]
    is_flawless: bool


def findings(record: Record, view: MatchView, verdicts: list[Verdict]) -> Findings:
    """People's decisions are judged, or the bots' if nobody else played."""
    names, seats = view.names, record.people or (0, 1)
    last = verdicts[-1]
    first, second = last.deal.play(last.laid).scores
    side = 1 if seats[0] == 0 else -1
    margins = [side * margin for margin in (*(v.margin for v in verdicts), first - second)]
    worst = costliest(verdicts, seats)
    return Findings(
        caption=about(
            names[seats[0]],
            _("Your expected margin, card by card"),
            _("{name}: the expected margin, card by card"),
        ),
        chart=_chart(margins, sum(not verdict.is_exact for verdict in verdicts), worst),
        mistakes=tuple(
            _mistake(number, verdict, view.deal_number, names)
            for number, verdict in enumerate(worst, start=1)
        ),
        is_flawless=not worst,
    )


def _chart(margins: list[int], exact_from: int, worst: list[Verdict]) -> Chart:
    top = (max(0, *margins) // _SCALE_STEP + 1) * _SCALE_STEP
    bottom = (min(0, *margins) - 1) // _SCALE_STEP * _SCALE_STEP

    def height(margin: int) -> float:
        return round(100 * (top - margin) / (top - bottom), 1)

    points = [(100 * n / CARDS_PER_DEAL, height(margin)) for n, margin in enumerate(margins)]
    line = [f"{x},{y}" for x, y in points]
    return Chart(
        label=_("The expected margin starts at {start} and ends at {end}.").format(
            start=words.signed(margins[0]), end=words.signed(margins[-1])
        ),
        top=words.signed(top),
        bottom=words.signed(bottom),
        zero=height(0),
        estimated=" ".join(line[: exact_from + 1]),
        exact=" ".join(line[exact_from:]),
        markers=tuple(
            Marker(number, *points[verdict.deal.cards_laid + 1])
            for number, verdict in enumerate(worst, start=1)
        ),
    )


def _mistake(number: int, verdict: Verdict, deal_number: int, names: Sequence[str]) -> Mistake:
    deal = verdict.deal
    exact = _("The {card} was stronger (+{points})")
    estimated = _("The {card} was stronger (about +{points})")
    heading = _("Trick {n}. {name}: {card}")
    table = (*deal.table, verdict.laid)
    return Mistake(
        number=number,
        heading=fill(
            heading,
            n=str(len(deal.tricks) + 1),
            name=names[deal.turn],
            card=words.pictured(verdict.laid),
        ),
        table=tuple(small_card(card, card != verdict.laid, in_game=False) for card in table),
        text=fill(
            exact if verdict.is_exact else estimated,
            card=words.pictured(verdict.best),
            points=str(verdict.loss),
        ),
        cards_laid=deal_number * CARDS_PER_DEAL + deal.cards_laid,
    )
