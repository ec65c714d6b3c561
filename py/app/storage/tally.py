"""The figures that are archived with a finished game, so that thousands add up with no replay.

A tally is a cache: one that can't be decoded is worked out again from the game's cards.
"""

import json
from typing import Annotated, NamedTuple

from app.decoder import Count, one_of
from app.storage.formats import TALLY
from app.storage.saves import Save
from engine.cards import DECK
from engine.rules import BOT_LEVELS, TRICK_SIZE
from engine.scoring import Combination
from engine.view import has_a_winner

VERSION = 2
"""Raise it when a tally's meaning changes: the stored ones are then worked out again."""

_CODES = set(map(str, DECK))


class ScoredTrick(NamedTuple):
    points: Annotated[int, one_of({combination.value for combination in Combination})]
    cards: Annotated[
        str, lambda text: len(text.split()) == len(_CODES & {*text.split()}) == TRICK_SIZE
    ]
    seat: int


class Tally(NamedTuple):
    version: Annotated[int, one_of([VERSION])]
    way: Annotated[str, one_of(("classic", "choice"))]
    opponents: Annotated[str, one_of((*BOT_LEVELS, "bots", "people"))]
    """The strongest bot's level; "bots" in Classic, which has no levels; or "people"."""
    assisted: bool
    won: bool
    """Older releases counted a draw here too, so a reader goes by `scores`."""
    points: Count
    hands: Count
    """One is counted for each deal played by each person."""
    tricks: tuple[ScoredTrick, ...]
    """The tricks with which a person on this device scored."""
    scores: tuple[int, ...]


def tally(save: Save) -> Tally:
    record, match, people = save.record, save.record.replay(), save.people
    others = [kind for seat, kind in enumerate(record.seats) if seat not in people]
    levels = [level for level in BOT_LEVELS if level in others]
    return Tally(
        version=VERSION,
        way=record.way,
        opponents="people" if not levels else levels[-1] if record.rules.choose_cards else "bots",
        assisted=save.assisted,
        won=has_a_winner(people, match.scores),
        points=sum(match.scores[seat] for seat in people),
        hands=len(people) * record.deals,
        tricks=tuple(
            ScoredTrick(trick.score.points, " ".join(map(str, trick.cards)), trick.taker)
            for deal in match.deals
            for trick in deal.tricks
            if trick.taker in people and trick.score.points
        ),
        scores=match.scores,
    )


def archive_text(save: Save) -> str:
    figures = tally(save)
    tricks = [trick._asdict() for trick in figures.tricks]
    return json.dumps(save.to_data() | {TALLY: figures._asdict() | {"tricks": tricks}})
