"""The score sheet: the tricks of a deal, and the result when it ends."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.game.view import MatchView
from app.table.cards import SmallCard, small_card
from app.table.trick import MOST_CHEER
from app.text import cards as words
from app.text.commentary import verdict
from app.text.language import _
from app.text.players import deal_progress, level_name
from app.ui.scenes import Button, Line, Scene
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
    cheer: int
    next_step: str
    notes: tuple[Line, ...] = ()
    buttons: tuple[Button, ...] = ()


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


def sheet_scene(view: MatchView) -> Sheet:
    names = view.names
    rows = tuple(trick_row(n, trick, names) for n, trick in enumerate(view.board.tricks, start=1))
    return Sheet(rows, not rows, tuple(small_card(card, dim=True) for card in view.leftovers))


def result_scene(view: MatchView, held_seats: Collection[int]) -> Result:
    is_match = view.length > 1
    return Result(
        progress=deal_progress(view.deal_number, view.length) if is_match else _("Single deal"),
        headline=headline(view),
        deal_winner=_deal_winner(view) if is_match and view.is_over else "",
        standings=tuple(_standing(view, seat, name) for seat, name in enumerate(view.names)),
        sheet=sheet_scene(view),
        next_step=_("Rematch") if view.is_over else _("Next deal"),
        cheer=MOST_CHEER if view.is_won_by(held_seats) else 0,
    )


def headline(view: MatchView) -> str:
    """Who has won the deal that is over or, if a match ends with it, the match."""
    if view.length == 1 or not view.is_over:
        return _deal_winner(view)
    alone, shared = _("{name} wins the match"), _("{names} share the match")
    return verdict(view.scores, view.names, alone, shared)


def _deal_winner(view: MatchView) -> str:
    alone, shared = _("{name} wins the deal"), _("{names} share the deal")
    return verdict(view.board.scores, view.names, alone, shared)


def _standing(view: MatchView, seat: int, name: str) -> Standing:
    by_deal = " + ".join(str(scores[seat]) for scores in view.scores_by_deal)
    details = [level_name(view.seats[seat], view.board.rules), by_deal if view.deal_number else ""]
    return Standing(
        seat=seat,
        name=name,
        detail=" · ".join(filter(None, details)),
        total=view.scores[seat],
        leads=seat in winners(view.scores),
    )
