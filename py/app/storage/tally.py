"""A summary that is stored with each finished game, so that thousands add up without a replay."""

import json
from typing import Any, NamedTuple

from app.storage.saves import Save
from engine.cards import DECK
from engine.rules import BOT_LEVELS, TRICK_SIZE
from engine.scoring import Combination
from engine.view import has_a_winner

VERSION = 2
"""Raise it when a tally's meaning changes: the stored ones are then worked out again."""

_CODES = set(map(str, DECK))
_POINTS = {combination.value for combination in Combination}


class Tally(NamedTuple):
    way: str
    opponents: str
    """The strongest bot's level; "bots" in Classic, which has no levels; or "people"."""
    assisted: bool
    won: bool
    points: int
    hands: int
    """One for each deal played by each person."""
    tricks: list[dict[str, Any]]
    """The `points`, the `cards` and the `seat` of each trick that a person scored with."""
    scores: list[int]
    """Each seat's total. An older tally has none, and no `seat` in its tricks."""


def tally(save: Save) -> Tally:
    record, match = save.record, save.record.replay()
    people = save.people
    others = [kind for seat, kind in enumerate(record.seats) if seat not in people]
    levels = [level for level in BOT_LEVELS if level in others]
    return Tally(
        way=record.way,
        opponents="people" if not levels else levels[-1] if record.rules.choose_cards else "bots",
        assisted=save.assisted,
        won=has_a_winner(people, match.scores),
        points=sum(match.scores[seat] for seat in people),
        hands=len(people) * record.deals,
        tricks=[
            {
                "points": trick.score.points,
                "cards": " ".join(map(str, trick.cards)),
                "seat": trick.taker,
            }
            for deal in match.deals
            for trick in deal.tricks
            if trick.taker in people and trick.score.points
        ],
        scores=list(match.scores),
    )


def archive_text(save: Save) -> str:
    return json.dumps(save.to_data() | {"tally": {"version": VERSION} | tally(save)._asdict()})


def stored_tally(data: dict[str, Any]) -> Tally | None:
    """The tally in an archived save's data; None if it has to be worked out again."""
    try:
        fields = data["tally"]
        if isinstance(fields, list):
            fields = _from_version_1(fields)
        if fields["version"] == VERSION:
            fields = {"scores": []} | fields
            stored = Tally._make(fields[name] for name in Tally._fields)
            return stored if _is_sound(stored) else None
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    return None


def _is_sound(stored: Tally) -> bool:
    return (
        list(map(type, stored)) == [str, str, bool, bool, int, int, list, list]
        and stored.way in ("classic", "choice")
        and stored.opponents in (*BOT_LEVELS, "bots", "people")
        and min(stored.points, stored.hands) >= 0
        and all(map(_is_sound_trick, stored.tricks))
        and all(type(points) is int for points in stored.scores)
        and (not stored.scores or all(type(trick["seat"]) is int for trick in stored.tricks))
    )


def _is_sound_trick(trick: dict[str, Any]) -> bool:
    codes = trick["cards"].split()
    return trick["points"] in _POINTS and len(codes) == len(_CODES & {*codes}) == TRICK_SIZE


def _from_version_1(values: list[Any]) -> dict[str, Any]:
    """Version 1 is a list, with no names and no number."""
    names = ("way", "opponents", "assisted", "won", "points", "hands", "tricks")
    fields = dict(zip(names, values, strict=True))
    tricks = [{"points": points, "cards": cards} for points, cards in fields["tricks"]]
    return fields | {"version": 2, "tricks": tricks}
