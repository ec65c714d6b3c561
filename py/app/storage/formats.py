"""The names in version 1 of a save. They are released, so none of them may change."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, NamedTuple

from app.decoder import Count, DecodeError, decode, matching, one_of

VERSION = 1
ORIGINS = ("new", "link", "daily", "challenge")
"""An older release takes a save with any other origin for damaged."""
RELEASED_DATA = ("puzzles",)
"""These features' data was released under a key with no prefix, and as part of an export."""
TALLY = "tally"

_ALWAYS_WRITTEN = {"first_leg": ""}
"""Older releases require this field of a feature in every save."""


class NewerSaveError(DecodeError):
    """The save is not damaged, but only a later release or another feature can read it."""


class SaveFields(NamedTuple):
    """The fields that the core knows. Every other field of a save is an "extra"."""

    id: Annotated[str, matching("[0-9a-z]{1,32}")]
    link: str
    started: datetime
    origin: Annotated[str, one_of(ORIGINS)]
    open_hands: bool
    assisted: bool
    awaits_first_card: bool
    ended: datetime | None = None
    fork_of: Annotated[str, matching("[0-9a-z]{0,32}")] = ""
    began_at: Count = 0
    earlier_wins: tuple[object, ...] = ()
    helped_at: Count | None = None
    name_changes: Count = 0
    practice: bool = False
    played_as: tuple[str, ...] = ()


_NOT_EXTRA = {"version", TALLY, *SaveFields._fields}


def read_save(data: Any) -> tuple[SaveFields, dict[str, Any]]:
    """A save's known fields, and its extras."""
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) not in (int, float) or version != VERSION:
        raise (
            NewerSaveError
            if isinstance(version, int | float) and version > VERSION
            else DecodeError
        )
    fields = decode(SaveFields, data)
    extras = {name: value for name, value in data.items() if name not in _NOT_EXTRA}
    return fields, dict(each for each in extras.items() if each not in _ALWAYS_WRITTEN.items())


def write_save(fields: SaveFields, extras: Mapping[str, Any]) -> dict[str, Any]:
    """An optional field is left out while it has its default."""
    defaults = SaveFields._field_defaults.items()
    data = dict(each for each in fields._asdict().items() if each not in defaults)
    for name, value in data.items():
        if isinstance(value, datetime):
            data[name] = value.isoformat(timespec="seconds")
        elif isinstance(value, tuple):
            data[name] = list(value)
    return {"version": VERSION, **data, **_ALWAYS_WRITTEN, **extras}
