"""Everything in one file, and merging such a file into what is already here."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from hashlib import sha256
from typing import Any, NamedTuple

from app.saves import Save, UnreadableSaveError
from app.tally import archive_text
from bots.work import Work

FORMAT = "poker-drunkard"
VERSION = 1
MAX_BYTES = 50_000_000


class Flaw(Enum):
    TOO_BIG = auto()
    EMPTY = auto()
    FOREIGN = auto()
    BROKEN = auto()
    NEWER = auto()


class BackupError(ValueError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.name)
        self.flaw = flaw


class Backup(NamedTuple):
    games: list[Any]
    settings: dict[str, str]


def write(texts: list[str], settings: Mapping[str, str]) -> Work[str]:
    """Plain ASCII, which no editor's choice of encoding can spoil, with a game on each line."""
    games = []
    for text in texts:
        yield
        try:
            data = json.loads(text)
            data.pop("tally", None)
        except (ValueError, AttributeError, TypeError):
            data = text  # A damaged save travels as it is: someone may yet repair it.
        games.append(json.dumps(data))
    header = json.dumps({"format": FORMAT, "version": VERSION, "settings": settings})
    return header[:-1] + ', "games": [\n' + ",\n".join(dict.fromkeys(games)) + "\n]}\n"


def read(content: bytes) -> Backup:
    text = content.decode(json.detect_encoding(content), errors="replace").strip(
        "\ufeff\x1a \t\r\n"
    )
    if not text:
        raise BackupError(Flaw.EMPTY)
    if f'"{FORMAT}"' not in text:
        raise BackupError(Flaw.FOREIGN)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise BackupError(Flaw.BROKEN) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BackupError(Flaw.FOREIGN)
    version, games, settings = data.get("version"), data.get("games"), data.get("settings")
    if isinstance(version, int) and version > VERSION:
        raise BackupError(Flaw.NEWER)
    if version != VERSION or not isinstance(games, list) or not isinstance(settings, dict):
        raise BackupError(Flaw.BROKEN)
    return Backup(games, {key: text for key, text in settings.items() if isinstance(text, str)})


@dataclass
class Merge:
    """Works out what a backup adds to the games that are here: a union by id."""

    here: dict[str, str]
    """The stored text of each game, by id."""
    finished: dict[str, str] = field(default_factory=dict)
    unfinished: dict[str, str] = field(default_factory=dict)
    known: int = 0
    unreadable: int = 0

    def take(self, games: list[Any]) -> Work[None]:
        for data in games:
            yield
            try:
                self._take(Save.from_data(data))
            except UnreadableSaveError:
                self.unreadable += 1

    def _take(self, save: Save) -> None:
        if save.id in self.here:
            ours = _readable(self.here[save.id])
            if ours and _continues(ours, save):
                self.known += 1
                return
            if not (ours and _continues(save, ours)):
                # The game went two ways, so both are kept. The same file gives the same new id.
                new_id = sha256((save.id + save.record.to_link()).encode()).hexdigest()[:16]
                self._take(replace(save, id=new_id))
                return
            save = replace(save, assisted=save.assisted or ours.assisted)
        save.checked()
        self.unfinished.pop(save.id, None)
        if save.record.is_finished:
            self.here[save.id] = self.finished[save.id] = archive_text(save)
        else:
            self.here[save.id] = self.unfinished[save.id] = save.to_text()


def _readable(text: str) -> Save | None:
    try:
        return Save.from_text(text)
    except UnreadableSaveError:
        return None


def _continues(longer: Save, shorter: Save) -> bool:
    moves = longer.record.moves[: len(shorter.record.moves)]
    return longer.record.with_moves(moves) == shorter.record
