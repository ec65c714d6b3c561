"""Every game on this device, each once, read lightly enough for there to be thousands."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from app.device import Device, StorageError
from app.slices import in_slices
from app.storage.games import SavedGames
from app.storage.merge import merge
from app.storage.saves import Save, UnreadableSaveError, checked_fields, looks_finished
from engine.work import Work


class Entry(NamedTuple):
    """A save's text, and what can be told from it without reading its links."""

    key: str
    """The id under which it is stored."""
    text: str
    game_id: str
    origin: str
    started: datetime
    ended: datetime | None
    is_finished: bool
    is_fork: bool


class Collection(NamedTuple):
    games: dict[str, list[Entry]]
    """For each game's id, the ways that it went: nearly always one."""
    keys: dict[str, list[str]]
    """For each game's id, every id under which a stage of it is stored."""
    unreadable: list[tuple[str, str]]
    """The id and the text of each damaged save, and of each from a newer release."""
    is_whole: bool
    """False if the archive could not be read, so that finished games may be missing."""

    def entries(self) -> list[Entry]:
        return [entry for entries in self.games.values() for entry in entries]


async def read_collection(device: Device, games: SavedGames) -> Collection:
    # The store is read first, so a game that is being archived is met at least once.
    texts, is_whole = await in_slices(device, _stored_texts(games)), False
    with suppress(StorageError):
        texts += (await device.archive.texts()).items()
        is_whole = True
    return await in_slices(device, _collect(texts, is_whole))


def _stored_texts(games: SavedGames) -> Work[list[tuple[str, str]]]:
    texts = []
    for save_id in games.ids():
        yield
        if (text := games.text(save_id)) is not None:
            texts.append((save_id, text))
    return texts


def _collect(texts: list[tuple[str, str]], is_whole: bool) -> Work[Collection]:
    collection = Collection({}, {}, [], is_whole)
    stages = defaultdict(list)
    for key, text in texts:
        yield
        try:
            entry = _entry(key, text)
            stages[entry.game_id].append(entry)
        except (ValueError, RecursionError):
            collection.unreadable.append((key, text))
    for game_id, entries in stages.items():
        yield
        is_plain = len(entries) == 1 and not entries[0].is_fork
        collection.games[game_id] = entries if is_plain else _merged(entries, collection.unreadable)
        collection.keys[game_id] = [entry.key for entry in entries]
    return collection


def _entry(key: str, text: str) -> Entry:
    fields = checked_fields(json.loads(text))
    return Entry(
        key=key,
        text=text,
        game_id=fields["fork_of"] or fields["id"],
        origin=fields["origin"],
        started=fields["started"],
        ended=fields["ended"],
        is_finished=looks_finished(text),
        is_fork=bool(fields["fork_of"]),
    )


def _merged(entries: list[Entry], unreadable: list[tuple[str, str]]) -> list[Entry]:
    saves, keys = [], {}
    for entry in entries:
        try:
            saves.append(Save.from_text(entry.text))
            keys[saves[-1].record] = entry.key
        except UnreadableSaveError:
            unreadable.append((entry.key, entry.text))
    return [_entry(keys.get(save.record, save.id), save.to_text()) for save in merge(saves)]
