"""The export file: writing it, and reading it back."""

import json
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from app.storage.collection import Collection
from app.storage.people import Person
from app.storage.puzzles import Outcome, as_data
from app.text.language import N_
from engine.work import Work

FORMAT = "poker-drunkard"
VERSION = 1
MAX_BYTES = 50_000_000
MAX_GAMES = 200_000
"""More than real games can pack into MAX_BYTES."""
MAX_PEOPLE = 1000
MAX_PUZZLES = 5000
_VALUES_PER_GAME = 12


class Fault(Enum):
    TOO_BIG = N_("This file is over 50 MB, which is too big to be an export of this game.")
    TOO_MANY = N_("This file has more entries than an export can: the limit is 200,000 games.")
    TOO_MANY_PEOPLE = N_("This file lists more people than an export can: the limit is 1,000.")
    TOO_MANY_PUZZLES = N_("This file lists more puzzles than an export can: the limit is 5,000.")
    EMPTY = N_("This file is empty.")
    FOREIGN = N_("This file is not an export of Poker Drunkard.")
    BROKEN = N_("This file was cut short or changed, so it can’t be read.")
    NEWER = N_("This file is from a newer version of the game. Update and try again.")


class BackupError(ValueError):
    def __init__(self, reason: Fault) -> None:
        super().__init__(reason.value)
        self.reason = reason


class Backup(NamedTuple):
    games: list[Any]
    settings: dict[str, str]
    people: list[Any]
    puzzles: dict[str, Any]


def write(
    collection: Collection,
    settings: Mapping[str, str],
    people: list[Person],
    puzzles: Mapping[str, Outcome],
) -> Work[str]:
    """Plain ASCII, which no editor's choice of encoding can spoil, with a line for each game."""
    games = []
    for game_id in sorted(collection.games):
        for entry in collection.games[game_id]:
            yield
            games.append(_line(entry.text))
    games += [_line(text) for _key, text in sorted(collection.unreadable)]
    others = {"people": [person._asdict() for person in people], "puzzles": as_data(puzzles)}
    optional = {name: entries for name, entries in others.items() if entries}
    head = json.dumps({"format": FORMAT, "version": VERSION, "settings": settings, **optional})
    return head.removesuffix("}") + ', "games": [\n' + ",\n".join(games) + "\n]}\n"


def _line(text: str) -> str:
    try:
        return json.dumps({key: value for key, value in json.loads(text).items() if key != "tally"})
    except (ValueError, AttributeError, RecursionError):
        return json.dumps(text)  # A damaged save travels as it is: someone may yet repair it.


def read(content: bytes) -> Backup:
    # Each value takes far more memory than its text does, so they are counted before parsing.
    if sum(map(content.count, (b",", b"[", b"{"))) > MAX_GAMES * _VALUES_PER_GAME:
        raise BackupError(Fault.TOO_MANY)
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
    if len(games) > MAX_GAMES:
        raise BackupError(Fault.TOO_MANY)
    people, puzzles = data.get("people", []), data.get("puzzles", {})
    if not isinstance(people, list) or not isinstance(puzzles, dict):
        raise BackupError(Fault.BROKEN)
    if len(people) > MAX_PEOPLE:
        raise BackupError(Fault.TOO_MANY_PEOPLE)
    if len(puzzles) > MAX_PUZZLES:
        raise BackupError(Fault.TOO_MANY_PUZZLES)
    texts = {key: text for key, text in settings.items() if isinstance(text, str)}
    return Backup(games, texts, people, puzzles)


def _fault_behind(error: Exception) -> Fault:
    match error:
        case json.JSONDecodeError(doc=text) if not text.strip():
            return Fault.EMPTY
        case json.JSONDecodeError(doc=text) if f'"{FORMAT}"' not in text:
            return Fault.FOREIGN
        case UnicodeDecodeError() if error.end < len(error.object):
            return Fault.FOREIGN  # Text that was only cut goes wrong at its very end.
    return Fault.BROKEN
