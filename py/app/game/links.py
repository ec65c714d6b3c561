"""A link to a game: its record, and what else should follow the game wherever it goes."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from app.storage.people import People
from app.storage.saves import Save
from engine import Record, link


class GameLink(NamedTuple):
    record: Record
    assisted: bool = False
    hides_hands: bool = False
    """This is said only of two people alone, whose hands would otherwise be open."""
    position: int | None = None
    """How many cards are laid where a replay stands; None at its end."""
    stand_in_cards: frozenset[int] = frozenset()
    """The numbers of the cards that a bot laid for a person. They are nobody's decisions."""
    puzzle: str = ""
    """If the position is to be solved, the topic of the puzzles that follow it."""

    @classmethod
    def of(cls, save: Save, people: People) -> "GameLink":
        """The result of a practice game is no unaided one, so its link says that it had help."""
        record = people.record_of(save)
        had_help = save.assisted or (save.practice and record.is_finished)
        hides_hands = record.is_duel and len(record.people) == 2 and not save.open_hands
        return cls(record, had_help, hides_hands, stand_in_cards=save.stand_in_cards)

    @classmethod
    def from_text(cls, text: str) -> "GameLink":
        """A bad record raises a LinkError. The other keys are ignored if bad."""
        record, fields = Record.from_link(text), link.read(text)
        at = fields.get("at", "")
        return cls(
            record=record,
            assisted=fields.get("help") == "1",
            hides_hands=fields.get("hands", "").lower() == "hidden",
            position=int(at) if at.isdecimal() and int(at) < len(record.moves) else None,
            puzzle=fields.get("puzzle", "").lower(),
            stand_in_cards=_numbers_in(fields.get("standin", ""), below=len(record.moves)),
        )

    def to_text(self) -> str:
        return self.record.to_link(
            help="1" if self.assisted else "",
            hands="hidden" if self.hides_hands else "",
            at="" if self.position is None else str(self.position),
            standin=f"{sum(1 << number for number in self.stand_in_cards):x}".lstrip("0"),
            puzzle=self.puzzle,
        )

    def with_record(self, **changes: Any) -> "GameLink":
        return self._replace(record=replace(self.record, **changes))


class LinkKind(NamedTuple):
    """One of the ways in which a game can be sent. Its texts are translated when they are shown."""

    name: str
    label: str
    explanation: str
    link: GameLink
    carries_names: bool = False
    """Whether the names go in unless the sender takes them out."""


def _numbers_in(text: str, below: int) -> frozenset[int]:
    """The places of the bits that are set in a hexadecimal number."""
    bits = int(text, 16) if re.fullmatch("[0-9A-Fa-f]+", text) else 0
    return frozenset(number for number in range(below) if bits >> number & 1)
