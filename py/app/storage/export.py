"""The export file: writing it, and reading it back."""

import json
import re
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from app.decoder import DecodeError, decode_or_none, parse
from app.storage.formats import RELEASED_DATA, TALLY
from app.storage.library import Collection
from app.storage.people import Person
from app.text.language import N_
from engine.work import Work, each_of

FORMAT = "poker-drunkard"
VERSION = 1
MAX_BYTES = 50_000_000
MAX_GAMES = 200_000
"""This is more than real games can pack into MAX_BYTES."""
MAX_PEOPLE = 1000
MAX_SETTINGS = 100
MAX_FEATURES = 20
MAX_FEATURE_ENTRIES = 20_000
MAX_FEATURE_DATA = 6_000_000
"""Characters of JSON for each feature. This is more than localStorage holds."""
_OWN_FIELDS = ("format", "version", "settings", "people", "games")
_NAME = "[a-z_]{1,32}"
_VALUES_PER_GAME = 12


class Fault(Enum):
    TOO_BIG = N_("This file is over 50 MB, which is too big to be an export of this game.")
    TOO_MANY = N_("This file has more entries than an export can: the limit is 200,000 games.")
    TOO_MANY_PEOPLE = N_("This file lists more people than an export can: the limit is 1,000.")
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
    """The games and the people are not decoded yet, since one damaged entry spoils no other."""

    games: list[Any]
    settings: dict[str, str]
    people: list[Any]
    feature_data: dict[str, dict[str, Any]]


def write(
    collection: Collection,
    settings: Mapping[str, str],
    people: list[Person],
    feature_data: Mapping[str, Any],
) -> Work[str]:
    """The file is ASCII, which no editor's encoding can spoil, and has a line for each game."""
    games = sorted(collection.games, key=lambda game: (game.save.game_id, game.save.fork_of))
    texts = [game.text for game in games] + [text for _key, text in sorted(collection.unreadable)]
    lines = yield from each_of(_line, texts)
    optional = {"people": [person._asdict() for person in people]} if people else {}
    head = {"format": FORMAT, "version": VERSION, "settings": settings, **optional, **feature_data}
    return json.dumps(head).removesuffix("}") + ', "games": [\n' + ",\n".join(lines) + "\n]}\n"


def _line(text: str) -> str:
    try:
        return json.dumps({key: value for key, value in parse(text).items() if key != TALLY})
    except (DecodeError, AttributeError):
        return json.dumps(text)  # A damaged save travels as it is: someone may yet repair it.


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
    if version != VERSION or not isinstance(games, list) or not isinstance(settings, dict):
        raise ExportError(Fault.BROKEN)
    if len(games) > MAX_GAMES:
        raise ExportError(Fault.TOO_MANY)
    if not isinstance(people := data.get("people", []), list):
        raise ExportError(Fault.BROKEN)
    if len(people) > MAX_PEOPLE:
        raise ExportError(Fault.TOO_MANY_PEOPLE)
    return Export(games, _settings_in(settings), people, _feature_data_in(data))


def _settings_in(settings: dict[str, Any]) -> dict[str, str]:
    texts = {name: decode_or_none(str, settings[name]) for name in list(settings)[:MAX_SETTINGS]}
    return {name: text for name, text in texts.items() if text and re.fullmatch(_NAME, name)}


def _feature_data_in(data: dict[str, Any]) -> dict[str, dict[str, Any]]:
    if not all(isinstance(data.get(name, {}), dict) for name in RELEASED_DATA):
        raise ExportError(Fault.BROKEN)
    names = [name for name in data if name not in _OWN_FIELDS and re.fullmatch(_NAME, name)]
    parts = {name: data[name] for name in names[:MAX_FEATURES] if isinstance(data[name], dict)}
    for part in parts.values():
        if len(part) > MAX_FEATURE_ENTRIES or len(json.dumps(part)) > MAX_FEATURE_DATA:
            raise ExportError(Fault.PART_TOO_BIG)
    return parts


def _fault_behind(error: BaseException | None) -> Fault:
    match error:
        case json.JSONDecodeError(doc=text) if not text.strip():
            return Fault.EMPTY
        case json.JSONDecodeError(doc=text) if f'"{FORMAT}"' not in text:
            return Fault.FOREIGN
        case UnicodeDecodeError() if error.end < len(error.object):
            return Fault.FOREIGN  # Text that was only cut goes wrong at its very end.
    return Fault.BROKEN
