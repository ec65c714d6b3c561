"""Judging every decision of a finished two-player deal."""

from typing import NamedTuple

from bots.solver import Solver
from bots.work import Work
from engine import Card, Deal

SHOWN = 3


class Verdict(NamedTuple):
    deal: Deal
    """The position in which the card was chosen."""
    laid: Card
    best: Card
    loss: int
    """How much smaller the margin is after `laid` than after `best`."""
    margin: int
    """Seat 0's final margin if both play their best from this position."""
    is_exact: bool


def judge(deal: Deal, laid: Card) -> Work[Verdict]:
    solver = Solver(deal.view(deal.turn))
    best, cards = yield from solver.best_cards()
    actual = best if laid in cards else (yield from solver.margin_after(laid))
    to_come = best if deal.turn == 0 else -best
    margin = deal.scores[0] - deal.scores[1] + to_come
    return Verdict(deal, laid, cards[0], best - actual, margin, solver.is_exact)


def costliest(verdicts: list[Verdict], seats: tuple[int, ...]) -> list[Verdict]:
    mistakes = [verdict for verdict in verdicts if verdict.loss and verdict.deal.turn in seats]
    return sorted(mistakes, key=lambda verdict: -verdict.loss)[:SHOWN]
