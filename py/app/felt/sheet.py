"""The score sheet: the tricks of a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from app.felt.cards import SmallCard, small_card
from app.game.view import MatchView
from app.text import cards as words
from engine.view import Trick


class TrickRow(NamedTuple):
    number: int
    cards: tuple[SmallCard, ...]
    taker: int
    name: str
    combination: str
    points: int


class Sheet(NamedTuple):
    rows: tuple[TrickRow, ...]
    leftovers: tuple[SmallCard, ...]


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
    rows = (trick_row(n, trick, view.names) for n, trick in enumerate(view.board.tricks, start=1))
    return Sheet(tuple(rows), tuple(small_card(card, dim=True) for card in view.leftovers))
