"""A game that belongs to this device, and the form in which it is stored."""

import json
import os
import re
from datetime import datetime
from typing import Any, NamedTuple

from engine import Record, link
from engine.link import Fault, LinkError

VERSION = 1
ORIGINS = ("new", "link", "daily", "challenge")


class UnreadableSaveError(ValueError):
    def __init__(self, is_newer: bool = False) -> None:
        super().__init__("the save is from a newer release" if is_newer else "the save is damaged")
        self.is_newer = is_newer


class Save(NamedTuple):
    """A record, and what else this device knows of its game."""

    id: str
    record: Record
    started: datetime
    """In the player's time zone of that moment."""
    origin: str
    open_hands: bool
    assisted: bool = False
    awaits_first_card: bool = False
    """The last deal's score sheet has been closed, and nothing is laid in the next deal yet."""
    first_leg: Record | None = None
    """The finished game whose cards this one replays with the seats swapped."""

    @classmethod
    def new(cls, record: Record, started: datetime, origin: str) -> "Save":
        # Two people alone know each other's cards anyway, so their hands start open.
        open_hands = len(record.seats) == len(record.people) == 2
        return cls(os.urandom(8).hex(), record, started, origin, open_hands)

    @property
    def may_be_deleted(self) -> bool:
        """Only a day's first attempt counts, so that one has to stand."""
        return self.origin != "daily"

    def to_data(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "id": self.id,
            "link": self.record.to_link(),
            "started": self.started.isoformat(timespec="seconds"),
            "origin": self.origin,
            "open_hands": self.open_hands,
            "assisted": self.assisted,
            "awaits_first_card": self.awaits_first_card,
            "first_leg": self.first_leg.to_link() if self.first_leg else "",
        }

    def to_text(self) -> str:
        return json.dumps(self.to_data())

    @classmethod
    def from_data(cls, data: Any) -> "Save":
        """Read a save quickly: its checksum is verified, but its moves wait for `checked`."""
        try:
            if _field(data, "version", int, float) != VERSION:
                raise UnreadableSaveError(is_newer=data["version"] > VERSION)
            first_leg = _field(data, "first_leg", str)
            save = cls(
                id=_field(data, "id", str),
                record=_record(_field(data, "link", str)),
                started=datetime.fromisoformat(_field(data, "started", str)),
                origin=_field(data, "origin", str),
                open_hands=_field(data, "open_hands", bool),
                assisted=_field(data, "assisted", bool),
                awaits_first_card=_field(data, "awaits_first_card", bool),
                first_leg=_record(first_leg) if first_leg else None,
            )
        except UnreadableSaveError:
            raise
        except ValueError as error:
            is_newer = isinstance(error, LinkError) and error.reason is Fault.NEWER
            raise UnreadableSaveError(is_newer) from error
        is_id = re.fullmatch("[0-9a-z]{1,32}", save.id)
        if not is_id or save.origin not in ORIGINS or save.started.tzinfo is None:
            raise UnreadableSaveError
        return save

    @classmethod
    def from_text(cls, text: str) -> "Save":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise UnreadableSaveError from error
        return cls.from_data(data)

    def checked(self) -> "Save":
        """This save, once every card in it has been replayed by the rules."""
        try:
            for record in filter(None, (self.record, self.first_leg)):
                record.check()
        except LinkError as error:
            raise UnreadableSaveError from error
        return self


def link_origin(record: Record) -> str:
    return "challenge" if record.rival else "link"


def _field(data: Any, name: str, *kinds: type) -> Any:
    if not isinstance(data, dict) or type(data.get(name)) not in kinds:
        raise UnreadableSaveError
    return data[name]


def _record(text: str) -> Record:
    fields = link.read(text)
    if "sum" not in fields:
        raise UnreadableSaveError
    return Record.from_fields(fields)
