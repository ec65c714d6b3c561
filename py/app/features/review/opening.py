"""The way in to the review, from a result or a replay."""

from enum import StrEnum, auto

from app.game.links import GameLink
from app.game.view import MatchView
from app.screens.app import App


class ReviewAction(StrEnum):
    REVIEW = auto()
    REVIEW_SEAT = auto()
    DECISION = auto()
    ALL_DECISIONS = auto()
    LINE_STEP = auto()
    LINE_SEEK = auto()
    RETRY = auto()


def open_review(app: App, link: GameLink, view: MatchView) -> None:
    from app.features.review.panel import ReviewPanel  # Few results are reviewed.

    app.open(ReviewPanel(app, link, view))
