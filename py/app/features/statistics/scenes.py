"""What the statistics panel shows."""

from typing import NamedTuple

from app.features.statistics.totals import Figures, Group, PlayedDeal, Totals
from app.felt.cards import SmallCard, remembered_trick
from app.screens.games import GameList
from app.text import cards as words
from app.text.language import N_, _, ngettext
from app.text.notices import name_of_unreadable
from app.text.players import short_date, way_name
from app.ui.scenes import Line, lines
from engine.scoring import Combination

_MOST_NAMED = 10
_OPPONENTS = {
    "bots": N_("against bots"),
    "easy": N_("against easy"),
    "medium": N_("against medium"),
    "hard": N_("against hard"),
    "animals": N_("on the ladder"),
    "others": N_("against people"),
    "people": N_("between people"),
}


class TotalsRow(NamedTuple):
    heading: str
    games: int
    wins: str
    draws: int
    mean: str
    best: str


class TotalsGroup(NamedTuple):
    heading: str
    rows: tuple[TotalsRow, ...]


class Specimen(NamedTuple):
    cards: tuple[SmallCard, ...]
    name: str
    with_help: str
    times: str


class AccuracyBar(NamedTuple):
    label: str
    percent: int
    is_known: bool


class AccuracyTrend(NamedTuple):
    summary: str
    bars: tuple[AccuracyBar, ...]


class Overview(NamedTuple):
    is_blank: bool
    groups: tuple[TotalsGroup, ...]
    trend: AccuracyTrend | None
    collection: tuple[Specimen, ...]
    games: GameList | None
    note: str
    unreadable: tuple[Line, ...]


def overview_scene(statistics: Figures, accuracies: list[int], games: GameList) -> Overview:
    groups = [TotalsGroup(_(group.value), _rows(statistics, group)) for group in Group]
    kinds = [
        kind for kind in Combination if kind.value and (statistics.is_whole or statistics.totals)
    ]
    unreadable = statistics.unreadable
    kept_aside = _("Saved games that can’t be read, kept aside: {n}")
    return Overview(
        is_blank=statistics.is_whole and not (statistics.totals or games.rows),
        groups=tuple(group for group in groups if group.rows),
        trend=_trend(statistics.latest_deals, accuracies) if statistics.latest_deals else None,
        collection=tuple(_specimen(statistics, kind) for kind in kinds),
        games=games if games.rows else None,
        note=kept_aside.format(n=len(unreadable)) if unreadable else "",
        unreadable=lines(map(name_of_unreadable, unreadable[:_MOST_NAMED])),
    )


def _trend(deals: list[PlayedDeal], known: list[int]) -> AccuracyTrend:
    bars = [
        AccuracyBar(f"{short_date(deal.save.time.date())}: {percent}%", percent, is_known=True)
        for deal, percent in zip(deals, known, strict=False)
    ]
    bars += [AccuracyBar(_("One moment…"), 0, is_known=False)] * (len(deals) - len(known))
    summary = _("Looking at every card…") if len(known) < len(deals) else _change(known)
    return AccuracyTrend(summary, tuple(reversed(bars)))


def _change(newest_first: list[int]) -> str:
    """The later half of the deals against the earlier half."""
    half = (len(newest_first) + 1) // 2
    now, *before = (sum(p) // len(p) for p in (newest_first[:half], newest_first[half:]) if p)
    if not before:
        return _("In your last deal: {now}%").format(now=now)
    if half == 1:
        text = _("{now}% in your last deal, and {before}% before that")
        return text.format(now=now, before=before[0])
    text = ngettext(
        "{now}% in the last {n} deal, and {before}% before that",
        "{now}% in the last {n} deals, and {before}% before that",
        half,
    )
    return text.format(now=now, n=half, before=before[0])


def _rows(statistics: Figures, group: Group) -> tuple[TotalsRow, ...]:
    return tuple(
        _row(way, opponents, totals)
        for way in ("classic", "choice", "")
        for opponents in _OPPONENTS
        if (totals := statistics.totals.get((group, way, opponents)))
    )


def _row(way: str, opponents: str, totals: Totals) -> TotalsRow:
    return TotalsRow(
        heading=f"{way_name(way) if way else _('Real cards')}, {_(_OPPONENTS[opponents])}",
        games=totals.games,
        wins="—" if opponents == "people" else str(totals.wins),
        draws=totals.draws,
        mean=words.decimal(totals.points / totals.hands),
        best=words.combination_title(Combination(max(totals.tricks, default=0))),
    )


def _specimen(statistics: Figures, kind: Combination) -> Specimen:
    helped = statistics.times_taken(kind.value, Group.ASSISTED)
    alone = statistics.times_taken(kind.value, Group.UNAIDED)
    with_help = _("and {n} with hints") if alone else _("with hints")
    return Specimen(
        cards=remembered_trick(statistics.specimens.get(kind.value, ())),
        name=words.combination_title(kind),
        with_help=with_help.format(n=helped) if helped else "",
        times=f"×{alone or helped}",
    )
