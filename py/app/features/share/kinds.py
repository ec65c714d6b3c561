"""The kinds of link that a game can be sent as."""

from typing import NamedTuple

from app.text.language import later
from engine import Record


class LinkKind(NamedTuple):
    name: str
    label: str
    """In English, as is the explanation: they are translated when shown."""
    explanation: str
    record: Record


def plain_kinds(record: Record) -> list[LinkKind]:
    return [
        LinkKind(
            name="game",
            label=later("The game so far"),
            explanation=later("A friend sees every move, and can play on."),
            record=record,
        ),
        LinkKind(
            name="cards",
            label=later("These same cards"),
            explanation=later("A friend starts afresh with the same deal."),
            record=record.afresh(),
        ),
    ]
