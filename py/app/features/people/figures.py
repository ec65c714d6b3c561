"""Puts the figures into words: the totals, the trend of accuracy and the collection."""

from app.features.people.scenes import AccuracyBar, AccuracyTrend, Specimen, TotalsGroup, TotalsRow
from app.features.people.totals import Figures, Group, PlayedDeal, Totals
from app.felt.cards import remembered_trick
from app.text import cards as words
from app.text.language import N_, _, ngettext
from app.text.players import short_date, way_name
from engine.scoring import Combination

_OPPONENTS = {
    "bots": N_("against bots"),
    "easy": N_("against easy"),
    "medium": N_("against medium"),
    "hard": N_("against hard"),
    "animals": N_("on the ladder"),
    "people": N_("against people"),
}


def totals_groups(figures: Figures) -> tuple[TotalsGroup, ...]:
    groups = (TotalsGroup(_(group.value), _rows(figures, group)) for group in Group)
    return tuple(group for group in groups if group.rows)


def collection(figures: Figures) -> tuple[Specimen, ...]:
    kinds = (kind for kind in Combination if kind.value and figures.totals)
    return tuple(_specimen(figures, kind) for kind in kinds)


def trend(deals: list[PlayedDeal], known: list[int]) -> AccuracyTrend:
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


def _rows(figures: Figures, group: Group) -> tuple[TotalsRow, ...]:
    return tuple(
        _row(way, opponents, totals)
        for way in ("classic", "choice", "")
        for opponents in _OPPONENTS
        if (totals := figures.totals.get((group, way, opponents)))
    )


def _row(way: str, opponents: str, totals: Totals) -> TotalsRow:
    return TotalsRow(
        heading=f"{way_name(way) if way else _('Real cards')}, {_(_OPPONENTS[opponents])}",
        games=totals.games,
        wins=totals.wins,
        draws=totals.draws,
        mean=words.decimal(totals.points / totals.hands),
        best=words.combination_title(Combination(max(totals.tricks, default=0))),
    )


def _specimen(figures: Figures, kind: Combination) -> Specimen:
    helped = figures.times_taken(kind.value, Group.ASSISTED)
    alone = figures.times_taken(kind.value, Group.UNAIDED)
    with_help = _("and {n} with hints") if alone else _("with hints")
    return Specimen(
        cards=remembered_trick(figures.specimens.get(kind.value, ())),
        name=words.combination_title(kind),
        with_help=with_help.format(n=helped) if helped else "",
        times=f"×{alone or helped}",
    )
