"""The score sheet: the tricks of a deal, and the result when it ends."""

from collections.abc import Sequence
from typing import NamedTuple

from app.scenes.card import SmallCard, small_card
from app.scenes.home import Shortcut
from app.scenes.page import Line, Scene
from app.scenes.trick import Spark, sparks
from app.text import cards as words
from app.text.language import _
from app.text.players import seat_level, seat_names
from engine import Deal, Record
from engine.match import Match
from engine.view import Trick, winners


class TrickRow(NamedTuple):
    number: int
    cards: tuple[SmallCard, ...]
    taker: int
    name: str
    combination: str
    points: int


class Sheet(NamedTuple):
    rows: tuple[TrickRow, ...]
    is_blank: bool
    leftovers: tuple[SmallCard, ...]


class Standing(NamedTuple):
    seat: int
    name: str
    detail: str
    total: int
    leads: bool


class Result(NamedTuple):
    progress: str
    headline: str
    deal_winner: str
    standings: tuple[Standing, ...]
    sheet: Scene
    sparks: tuple[Spark, ...]
    next_step: str
    notes: tuple[Line, ...] = ()
    buttons: tuple[Shortcut, ...] = ()


def trick_row(number: int, trick: Trick, names: Sequence[str]) -> TrickRow:
    scoring = trick.score.cards
    return TrickRow(
        number=number,
        cards=tuple(small_card(card, dim=card not in scoring) for card in trick.cards),
        taker=trick.taker,
        name=names[trick.taker],
        combination=words.combination_title(trick.score.combination),
        points=trick.score.points,
    )


def sheet_scene(deal: Deal, names: Sequence[str]) -> Sheet:
    rows = tuple(trick_row(n, trick, names) for n, trick in enumerate(deal.tricks, start=1))
    return Sheet(rows, not rows, tuple(small_card(card, dim=True) for card in deal.leftovers))


def result_scene(record: Record, match: Match) -> Result:
    names = seat_names(record)
    deal_winner = verdict(
        match.deal.scores, names, _("{name} wins the deal"), _("{names} share the deal")
    )
    match_winner = verdict(
        match.scores, names, _("{name} wins the match"), _("{names} share the match")
    )
    ends_match = match.is_over and match.length > 1
    progress = _("Deal {n} of {total}").format(n=len(match.deals), total=match.length)
    return Result(
        progress=progress if match.length > 1 else _("Single deal"),
        headline=match_winner if ends_match else deal_winner,
        deal_winner=deal_winner if ends_match else "",
        standings=tuple(_standing(record, match, seat, name) for seat, name in enumerate(names)),
        sheet=sheet_scene(match.deal, names),
        next_step=_("Rematch") if match.is_over else _("Next deal"),
        sparks=sparks(4 if match.is_over and match.is_led_by(record.people) else 0),
    )


def _standing(record: Record, match: Match, seat: int, name: str) -> Standing:
    by_deal = " + ".join(str(deal.scores[seat]) for deal in match.deals)
    details = [seat_level(record, seat), by_deal if len(match.deals) > 1 else ""]
    detail = " · ".join(filter(None, details))
    return Standing(seat, name, detail, match.scores[seat], seat in winners(match.scores))


def verdict(scores: Sequence[int], names: Sequence[str], alone: str, shared: str) -> str:
    best = [names[seat] for seat in winners(scores)]
    if len(best) == 1:
        return alone.format(name=best[0])
    return shared.format(names=words.together(best))
