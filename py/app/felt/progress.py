"""The ten marks in the top bar, and the panel that they open."""

from typing import NamedTuple

from app.felt.sheet import Sheet, sheet_scene
from app.felt.state import FeltState
from app.felt.tracker import Tracker, tracker_scene
from app.game.view import MatchView
from app.text.language import _
from app.text.players import deal_counter, house_rules, trick_counter
from engine.rules import TRICKS_PER_DEAL


class ProgressMark(NamedTuple):
    taker: int | None = None
    """A trick wears its taker's colour once it has been taken."""
    is_current: bool = False


class DealProgress(NamedTuple):
    marks: tuple[ProgressMark, ...]
    trick: str
    detail: str
    standing: str
    """Why the game counts for less than others do, if it does."""


class DealSoFar(NamedTuple):
    """Its template adds the list of points."""

    house_rules: str
    tracker: Tracker
    sheet: Sheet


def progress_scene(state: FeltState) -> DealProgress:
    view, number = state.view, state.trick_number
    marks = [ProgressMark(trick.taker) for trick in view.board.tricks[:number]]
    marks += [ProgressMark(is_current=True)] + [ProgressMark()] * TRICKS_PER_DEAL
    house = _("House rules") if view.board.rules.house else ""
    details = state.title, deal_counter(view.deal_number, view.length), house
    return DealProgress(
        marks=tuple(marks[:TRICKS_PER_DEAL]),
        trick=trick_counter(number),
        detail=" · ".join(filter(None, details)),
        standing=_("Practice") if view.is_practice else _("With help") if view.is_assisted else "",
    )


def deal_so_far(view: MatchView) -> DealSoFar:
    house = " · ".join(house_rules(view.board.rules))
    return DealSoFar(house, tracker_scene(view), sheet_scene(view))
