"""A game that belongs to this device."""

from dataclasses import dataclass

from engine import Record


@dataclass(frozen=True)
class Save:
    record: Record
    open_hands: bool

    @classmethod
    def new(cls, record: Record, open_hands: bool | None = None) -> "Save":
        """Two people alone know each other's cards anyway, so their hands start open."""
        if open_hands is None:
            open_hands = len(record.seats) == len(record.people) == 2
        return cls(record, open_hands)
