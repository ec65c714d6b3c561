"""The export file: writing it, and reading it back."""

import json
import re
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple

from app.decoder import DecodeError, decode_or_none, parse
from app.storage import migrations
from app.storage.migrations import Collections, Entry
from app.storage.texts import DELETED, DOCUMENT, Storage
from app.text.language import N_
from engine.work import Work, each_of

FORMAT = "poker-drunkard"
VERSION = 2
MAX_BYTES = 50_000_000
MAX_GAMES = 200_000
"""This is more than real games can pack into MAX_BYTES."""
MAX_SETTINGS = 100
MAX_PARTS = 25
MAX_ENTRIES = 20_000
MAX_PART_SIZE = 6_000_000
"""Characters of JSON in any part but the games. This is more than localStorage holds."""
_NAME = "[a-z_]{1,32}"
_VALUES_PER_GAME = 12


class Fault(Enum):
    TOO_BIG = N_("This file is over 50 MB, which is too big to be an export of this game.")
    TOO_MANY = N_("This file has more entries than an export can: the limit is 200,000 games.")
    PART_TOO_BIG = N_("A part of this file is too big: the limit is 20,000 entries or 6 MB.")
    EMPTY = N_("This file is empty.")
    FOREIGN = N_("This file is not an export of Poker Drunkard.")
    BROKEN = N_("This file was cut short or changed, so it can’t be read.")
    NEWER = N_("This file is from a newer version of the game. Update and try again.")


class ExportError(ValueError):
    def __init__(self, reason: Fault) -> None:
        super().__init__(reason.value)
        self.reason = reason


class Export(NamedTuple):
    settings: dict[str, str]
    entries: Iterator[list[Entry]]
    """They are not decoded yet, since a damaged one spoils no other."""
    size: int
    deleted: dict[str, str]
    """By the collection and the key, the marker of each deleted document."""


def write(storage: Storage, collections: Collections, settings: Mapping[str, str]) -> Work[str]:
    """The file is ASCII, which no editor's encoding can spoil.

    A damaged document travels as its text: someone may yet repair it.
    """
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION, "settings": settings}
    for name in sorted({"games", *(key.partition(":")[0] for key in storage.keys(DOCUMENT))}):
        documents = collections(name)
        entries = yield from each_of(documents.for_export, documents.all())
        data[name] = [*entries, *documents.unreadable()]
    data["deleted"] = {key: storage.read(DELETED + key) for key in sorted(storage.keys(DELETED))}
    return json.dumps(data, indent=0) + "\n"


def read(content: bytes) -> Export:
    # Each value takes far more memory than its text does, so they are counted before parsing.
    if sum(map(content.count, (b",", b"[", b"{"))) > MAX_GAMES * _VALUES_PER_GAME:
        raise ExportError(Fault.TOO_MANY)
    try:
        data = parse(content)
    except DecodeError as error:
        raise ExportError(_fault_behind(error.__cause__)) from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ExportError(Fault.FOREIGN)
    version, games, settings = data.get("version"), data.get("games"), data.get("settings")
    if isinstance(version, int) and version > VERSION:
        raise ExportError(Fault.NEWER)
    if version not in (1, VERSION) or not (isinstance(games, list) and isinstance(settings, dict)):
        raise ExportError(Fault.BROKEN)
    if len(games) > MAX_GAMES:
        raise ExportError(Fault.TOO_MANY)
    parts = {"games": games, **_other_parts(data)}
    size, settings = sum(map(len, parts.values())), _texts_in(settings, _NAME, MAX_SETTINGS)
    if version != VERSION:
        return Export(settings, migrations.from_export(parts), size, {})
    lists = {name: part for name, part in parts.items() if isinstance(part, list)}
    entries = ([(name, entry)] for name, part in lists.items() for entry in part)
    deleted = _texts_in(parts.get("deleted"), f"{_NAME}:[0-9a-z_-]{{1,99}}", MAX_ENTRIES)
    return Export(settings, entries, size, deleted)


def _other_parts(data: dict[str, Any]) -> dict[str, Any]:
    names = [name for name in data if re.fullmatch(_NAME, name)]
    names = [name for name in names if name not in ("format", "version", "settings", "games")]
    parts = {name: data[name] for name in names[:MAX_PARTS]}
    for part in parts.values():
        if not isinstance(part, list | dict):
            raise ExportError(Fault.BROKEN)
        if len(part) > MAX_ENTRIES or len(json.dumps(part)) > MAX_PART_SIZE:
            raise ExportError(Fault.PART_TOO_BIG)
    return parts


def _texts_in(part: Any, pattern: str, most: int) -> dict[str, str]:
    names = list(part)[:most] if isinstance(part, dict) else []
    texts = {name: decode_or_none(str, part[name]) for name in names}
    return {name: text for name, text in texts.items() if text and re.fullmatch(pattern, name)}


def _fault_behind(error: BaseException | None) -> Fault:
    match error:
        case json.JSONDecodeError(doc=text) if not text.strip():
            return Fault.EMPTY
        case json.JSONDecodeError(doc=text) if f'"{FORMAT}"' not in text:
            return Fault.FOREIGN
        case UnicodeDecodeError() if error.end < len(error.object):
            return Fault.FOREIGN  # Text that was only cut goes wrong at its very end.
    return Fault.BROKEN
