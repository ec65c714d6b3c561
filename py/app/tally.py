"""What one finished game adds to the statistics."""

import json
from typing import Any, NamedTuple

from app.saves import Save
from engine.rules import BOT_LEVELS


class Tally(NamedTuple):
    way: str
    opponents: str
    """The strongest bot's level; "bots" in Classic, which has no levels; or "people"."""
    assisted: bool
    won: bool
    points: int
    hands: int
    """One for each deal played by each person."""
    tricks: list[tuple[int, str]]
    """The points and the cards of each trick that a person scored with."""


def tally(save: Save) -> Tally:
    record, match = save.record, save.record.replay()
    people = record.people
    levels = [level for level in BOT_LEVELS if level in record.seats]
    tricks = [trick for deal in match.deals for trick in deal.tricks if trick.taker in people]
    return Tally(
        way=record.way,
        opponents="people" if not levels else levels[-1] if record.rules.choose_cards else "bots",
        assisted=save.assisted,
        won=match.is_led_by(people),
        points=sum(match.scores[seat] for seat in people),
        hands=len(people) * record.deals,
        tricks=[(t.score.points, " ".join(map(str, t.cards))) for t in tricks if t.score.points],
    )


def archive_text(save: Save) -> str:
    """A finished save with its tally, so that thousands can be added up without a replay."""
    return json.dumps(save.to_data() | {"tally": tally(save)})


def stored_tally(data: dict[str, Any]) -> Tally | None:
    """The tally in an archived save's data, if it has the shape of today's."""
    try:
        return Tally(*data["tally"])
    except (KeyError, TypeError):
        return None
