"""The export file: writing it, and reading it back."""

import json
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from app.text.language import later
from bots.work import Work

FORMAT = "poker-drunkard"
VERSION = 1
MAX_BYTES = 50_000_000


class Fault(Enum):
    TOO_BIG = later("This file is over 50 MB, which is too big to be an export of this game.")
    EMPTY = later("This file is empty.")
    FOREIGN = later("This file is not an export of Poker Drunkard.")
    BROKEN = later("This file was cut short or changed, so it can’t be read.")
    NEWER = later("This file is from a newer version of the game. Update and try again.")


class BackupError(ValueError):
    def __init__(self, reason: Fault) -> None:
        super().__init__(reason.value)
        self.reason = reason


class Backup(NamedTuple):
    games: list[Any]
    settings: dict[str, str]


def write(texts: list[str], settings: Mapping[str, str]) -> Work[str]:
    """Plain ASCII, which no editor's choice of encoding can spoil."""
    games: list[object] = []
    for text in texts:
        yield
        try:
            games.append({key: value for key, value in json.loads(text).items() if key != "tally"})
        except (ValueError, AttributeError):
            games.append(text)  # A damaged save travels as it is: someone may yet repair it.
    export = {"format": FORMAT, "version": VERSION, "settings": settings, "games": games}
    return json.dumps(export, indent=1) + "\n"


def read(content: bytes) -> Backup:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BackupError(_fault_behind(error)) from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BackupError(Fault.FOREIGN)
    version, games, settings = data.get("version"), data.get("games"), data.get("settings")
    if isinstance(version, int) and version > VERSION:
        raise BackupError(Fault.NEWER)
    if version != VERSION or not isinstance(games, list) or not isinstance(settings, dict):
        raise BackupError(Fault.BROKEN)
    return Backup(games, {key: text for key, text in settings.items() if isinstance(text, str)})


def _fault_behind(error: Exception) -> Fault:
    match error:
        case json.JSONDecodeError(doc=text) if not text.strip():
            return Fault.EMPTY
        case json.JSONDecodeError(doc=text) if f'"{FORMAT}"' not in text:
            return Fault.FOREIGN
        case UnicodeDecodeError() if error.end < len(error.object):
            return Fault.FOREIGN  # Text that was only cut goes wrong at its very end.
    return Fault.BROKEN
