"""What one device says to the others through a relay, before it is encrypted."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated, NamedTuple

from app.decoder import Count, DecodeError, Seconds, decode, encode, matching, parse
from app.storage.faces import AVATARS

VERSION = 1
_MOST_CONTAINERS = 200
"""Far more than names full of brackets can add to the few that a message has."""


class Reaction(NamedTuple):
    """The last thing that a device has said. Of two, the greater is the later."""

    number: Seconds
    seat: Count
    id: Annotated[str, matching("[a-z0-9_-]{1,32}")]


class SeatRequest(NamedTuple):
    """A device asks a seat's player to let it play there. The number tells its requests apart."""

    number: Seconds
    seat: Count


class Message(NamedTuple):
    """The sender's whole state, a receipt with only that state's digest, or a last will."""

    device: str
    connection: Annotated[str, matching("[0-9a-f]{1,16}")]
    """Random, and new each time that the device connects."""
    greets: tuple[str, ...]
    """The connections that it has lately heard from. No old recording can name a new one."""
    state: dict[str, str] | None = None
    """All that it knows of the table, as a link's keys."""
    faces: tuple[str, ...] = ()
    """One for each seat that the sender holds, in order."""
    has: str = ""
    """The digest of the sender's state. A last will has none."""
    says: Reaction | None = None
    watches: bool = False
    """The sender has no seat, and is watching the game."""
    asks: SeatRequest | None = None
    refuses: dict[str, int] | None = None
    """By the device, the number of its last request that the sender has refused."""

    @property
    def is_will(self) -> bool:
        return not self.has

    def to_bytes(self) -> bytes:
        fields = {"version": VERSION, **encode(self)}
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()

    @classmethod
    def from_bytes(cls, content: bytes) -> "Message":
        if content.count(b"[") + content.count(b"{") > _MOST_CONTAINERS:
            raise DecodeError
        fields = decode(dict[str, object], parse(content))
        message = decode(cls, fields)
        if fields.get("version") != VERSION or (message.state is not None and not message.has):
            raise DecodeError
        return message._replace(faces=tuple(f if f in AVATARS else "" for f in message.faces))


def digest_of_state(state: Mapping[str, str]) -> str:
    return sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()[:8]
