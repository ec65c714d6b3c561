"""What one device says to the others through a relay, before it is sealed."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from app.storage.people import AVATARS

VERSION = 1
_MOST_CONTAINERS = 200
"""Far more than names full of brackets can add to the three that a message has."""


class MalformedError(ValueError):
    """It is no message of this version."""


class Message(NamedTuple):
    device: str
    connection: str
    """Random, and new each time that the device connects."""
    greets: list[str]
    """The connections that it has lately heard from. No old recording can name a new one."""
    state: Mapping[str, str] | None
    """All that it knows of the table, as a link's keys; None in a last will."""
    faces: tuple[str, ...] = ()
    """One for each seat that the sender holds, in order. An earlier release sends none."""

    def to_bytes(self) -> bytes:
        fields = {"version": VERSION} | self._asdict()
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Message":
        if content.count(b"[") + content.count(b"{") > _MOST_CONTAINERS:
            raise MalformedError
        try:
            fields = json.loads(content)
        except ValueError as error:
            raise MalformedError from error
        match fields:
            case {
                "device": str(device),
                "connection": str(connection),
                "greets": list(greets),
                "state": dict() | None as state,
            } if (
                fields.get("version") == VERSION
                and re.fullmatch("[0-9a-f]{1,16}", connection)
                and all(type(text) is str for text in (state or {}).values())
            ):
                faces = fields.get("faces")
                known = [each for each in faces if each in AVATARS] if type(faces) is list else []
                return cls(device, connection, greets, state, tuple(known))
        raise MalformedError
