"""The whole pad, trick by trick: on screen, on paper and as text."""

from collections.abc import Sequence

from app.features.pad.pad import Pad
from app.features.pad.scenes import PadDeal, PadPaper, PadSheet, PadTrick
from app.felt.result import headline
from app.felt.sheet import trick_row
from app.game.view import MatchView
from app.text.language import _
from app.text.phrases import fill, joined
from app.text.players import date_and_time, deal_progress, house_rules
from engine.rules import TRICKS_PER_DEAL
from engine.view import Board


def sheet_of(pad: Pad, view: MatchView) -> PadSheet:
    """On screen the latest deal comes first, since it is the likeliest to need correcting."""
    return PadSheet(_deals(pad, view)[::-1])


def paper_of(pad: Pad, view: MatchView) -> PadPaper:
    return PadPaper(_about(pad), _verdict(view), _totals(view, view.scores), _deals(pad, view))


def text_of_sheet(pad: Pad, view: MatchView) -> str:
    """A chat has no columns, so each trick is a line."""
    parts = [[_("Poker Drunkard"), _about(pad), _verdict(view), _totals(view, view.scores)]]
    for deal in _deals(pad, view):
        lines = [
            f"{each.place}. {each.name} — {each.combination.lower()}, {each.points}"
            for each in deal.tricks
        ]
        parts.append([deal.heading, *lines, deal.summary if view.length > 1 else ""])
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts)


def _about(pad: Pad) -> str:
    return " · ".join([_("Real cards"), date_and_time(pad.started), *house_rules(pad.record.rules)])


def _verdict(view: MatchView) -> str:
    return headline(view) if view.is_over else _("The score so far")


def _totals(view: MatchView, scores: Sequence[int]) -> str:
    pairs = zip(view.names, scores, strict=True)
    return joined((joined([name, f":\N{NO-BREAK SPACE}{n}"]) for name, n in pairs), ", ")


def _deals(pad: Pad, view: MatchView) -> tuple[PadDeal, ...]:
    return tuple(_deal(view, n, board) for n, board in enumerate(pad.boards) if board.tricks)


def _deal(view: MatchView, number: int, board: Board) -> PadDeal:
    title = deal_progress(number, view.length) if view.length > 1 else _("Single deal")
    rows = [trick_row(n, trick, view.names) for n, trick in enumerate(board.tricks, start=1)]
    before = number * TRICKS_PER_DEAL - 1
    return PadDeal(
        key=number,
        heading=joined([title, fill(_("{name} deals"), name=view.names[board.dealer])], " · "),
        summary=_totals(view, board.scores),
        tricks=tuple(
            PadTrick(before + r.number, r.number, r.taker, r.name, r.combination, r.cards, r.points)
            for r in rows
        ),
    )
