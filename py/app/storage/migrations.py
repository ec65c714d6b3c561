"""All that is known of the formats of earlier releases.

Old data is turned into today's documents and merged in like an import, and is removed only once
those have been read back. So a migration can be cut at any step, and can run again whenever a tab
of an old release has written more.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated, Any, NamedTuple
from zlib import crc32

from app.decoder import Count, DecodeError, decode, decode_or_none, encode, one_of, parse
from app.device import StorageError
from app.slices import in_slices
from app.storage.archive import BATCH
from app.storage.current import CURRENT
from app.storage.documents import Documents
from app.storage.games import Games
from app.storage.people import Person, person_id
from app.storage.saves import stored_link_keys
from app.storage.texts import Storage
from engine import Card, Record, link
from engine.link import LinkError
from engine.names import clean_name, name_key
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.work import each_of

Collections = Callable[[str], Documents[Any]]
Entry = tuple[str, Any]
"""The name of a collection, and the JSON of one of its documents."""

_NEEDLESS = ("seeds", "archive-index", "removed", "asked-to-keep", "reported:")
_OLD_DATA = ("person:", "puzzles", "data:", "game:")
"""People come first, since their own entries have the spelling that was shown."""


class _OldSave(NamedTuple):
    version: Annotated[int, one_of([1])]
    id: str
    link: str
    origin: Annotated[str, one_of(("new", "link", "daily", "challenge"))]
    fork_of: str = ""
    first_leg: str = ""
    table: str = ""
    own_seats: tuple[Count, ...] = ()
    played_as: tuple[str, ...] = ()


class _OldPerson(NamedTuple):
    changed: int
    name: str
    avatar: str = ""
    same_as: str = ""
    named: int | None = None
    picked: int = 0


def _game(data: Any) -> Iterator[Entry]:
    old = decode(_OldSave, data)
    keys = stored_link_keys(old.link)
    wins = decode_or_none(tuple[Count, ...], data.get("earlier_wins")) or ()
    new = data | {"version": 2, "id": old.fork_of or old.id, "tally": None}
    new["corrections"] = data.get("name_changes", 0)
    names = [clean_name(keys.get(key, "")) for key in link.NAME_KEYS]
    names = names[: len(keys.get("seats", "-").split("-"))]
    if old.table or link.is_invitation(keys):
        table = {"wins": "-".join(map(str, wins))} | stored_link_keys(old.table or old.link)
        new |= {"kind": "table", "table" if old.table else "link": link.write(table)}
        own = old.own_seats
        known = [seat for seat, name in enumerate(names) if name or (seat,) == own]
    else:
        record = Record.from_fields(keys)
        names, own = [*map(clean_name, old.played_as or record.given_names)], record.people
        known = [s for s, name in enumerate(names) if s in own and (name or len(own) == 1)]
        new |= {"kind": _kind(old, record, is_rematch=bool(wins)), "tally": _tally(data, record)}
        with suppress(LinkError):  # A game is whole without its first game.
            if old.first_leg and (first := link.read(old.first_leg).get("moves")):
                new["link"] = link.write(keys | {"first": first})
    yield from _with_players(new, names, known, own)


def _kind(old: _OldSave, record: Record, is_rematch: bool) -> str:
    if old.origin == "new":
        return "bout" if record.animal and not is_rematch else "ordinary"
    is_daily = record.seed.startswith("daily") and record.seed[5:].isdigit() and not record.rival
    return "daily" if is_daily else old.origin


def _tally(data: dict[str, Any], record: Record) -> Any:
    """An old tally names each trick by its cards. One that can't be used is worked out again."""
    with suppress(KeyError, TypeError, ValueError, AttributeError, IndexError):
        if (tally := data["tally"])["version"] == 2:
            points, number = [0] * (len(record.moves) // TRICK_SIZE), -1
            for trick in tally["tricks"]:
                cards = tuple(map(Card.parse, trick["cards"].split()))
                while record.moves[(number := number + 1) * TRICK_SIZE] != cards[0]:
                    pass
                points[number] = trick["points"]
            return {"scores": tally["scores"], "points": points}
    return None


def _pad(key: str, data: Any) -> Iterator[Entry]:
    fields = decode(dict[str, object], data)
    record = Record.from_fields(stored_link_keys(fields.get("link")))
    tricks = decode(tuple[dict[str, object], ...], fields.get("tricks"))
    if fields.get("version") != 1 or record.seed != key:
        raise DecodeError
    new = fields | {"version": 2, "kind": "pad", "id": key, "entries": list(tricks)}
    if len(tricks) == record.deals * TRICKS_PER_DEAL and not tricks[-1].get("is_undone"):
        seconds = decode_or_none(Count, tricks[-1].get("time")) or 0
        new["ended"] = encode(decode(datetime, fields.get("started")) + timedelta(seconds=seconds))
    named = [seat for seat, name in enumerate(record.names) if name]
    yield from _with_players(new, list(record.names), named, record.people)


def _with_players(
    game: dict[str, Any], names: list[str], known: list[int], own: tuple[int, ...]
) -> Iterator[Entry]:
    """A name was a person then. Only those who played on this device are stored as people."""
    ids = [person_id(name) if seat in known else "" for seat, name in enumerate(names)]
    yield "games", game | {"players": ids}
    yield from (("people", {"id": ids[n], "name": names[n]}) for n in known if n in own)


def _person(data: Any) -> Iterator[Entry]:
    """The first format had one time, which goes to the part that it must have set."""
    old = decode(_OldPerson, data)
    named, picked = old.named, old.picked
    if named is None:
        named, picked = (0, old.changed) if old.avatar and not old.same_as else (old.changed, 0)
    name = clean_name(old.name)
    is_merged = old.same_as and name_key(old.same_as) != name_key(name)
    other = person_id(old.same_as) if is_merged else None
    yield "people", encode(Person(person_id(name), name, named, old.avatar, picked, other, named))


def _of_feature(name: str, key: str, data: Any) -> Iterator[Entry]:
    if name == "pad":
        yield from _pad(key, data)
    else:
        yield name, (data if isinstance(data, dict) else {"value": data}) | {"id": key}


def _upgraded(name: str, data: Any, entries: Iterator[Entry]) -> list[Entry]:
    """What can't be upgraded stays as it is, and is then found to be unreadable."""
    try:
        return list(entries)
    except (DecodeError, LinkError):
        return [("games" if name == "pad" else name, data)]


def from_export(data: Mapping[str, Any]) -> Iterator[list[Entry]]:
    """The entries of an export of version 1, for one of its old entries at a time."""
    yield from (_upgraded("people", each, _person(each)) for each in data.get("people", ()))
    yield from (_upgraded("games", each, _game(each)) for each in data["games"])
    for name, part in data.items():
        if isinstance(part, dict) and name != "settings":
            yield from (_upgraded(name, v, _of_feature(name, k, v)) for k, v in part.items())


def from_text(key: str, text: str) -> list[Entry]:
    """The entries that a text holds, which was stored under this key."""
    prefix, _, rest = key.partition(":")
    feature, _, entry = (rest or prefix).partition(":")
    name = {"game": "games", "person": "people"}.get(prefix, feature.removesuffix("-damaged"))
    try:
        data = parse(text)
        if prefix in ("game", "person"):
            return _upgraded(name, data, _game(data) if prefix == "game" else _person(data))
        parts = {entry: data} if entry else dict(data)
    except (ValueError, TypeError):
        return [("games" if name == "pad" else name, text)]
    return [e for k, v in parts.items() for e in _upgraded(name, v, _of_feature(name, k, v))]


def from_history(text: str) -> Any:
    """The game that a tab's history has carried over a reload, which may have been an update."""
    if isinstance(data := parse(text), dict) and "kind" not in data:
        return from_text("game:" if "link" in data else "data:pad", text)[0][1]
    return data


def _take(collections: Collections, entries: list[Entry], into_archive: bool = False) -> None:
    for name, data in entries:
        documents = collections(name)
        try:
            document = documents.decode(data)
        except DecodeError:
            text = data if isinstance(data, str) else json.dumps(data)
            documents.keep_unreadable(f"damaged-{crc32(text.encode())}", text)
            continue
        if into_archive and isinstance(documents, Games):
            documents.adopt_into_archive(document)
        else:
            documents.adopt(document)


def move_store(storage: Storage, collections: Collections) -> None:
    for prefix in _NEEDLESS:
        for rest in storage.keys(prefix):
            storage.remove(prefix + rest)
    for key in (prefix + rest for prefix in _OLD_DATA for rest in sorted(storage.keys(prefix))):
        _take(collections, from_text(key, text := storage.read(key)))
        if storage.has_saved_all and storage.read(key) == text:
            storage.remove(key)
    for store in (storage.device.store, storage.device.tab_store):
        if (old := (store.get(CURRENT) or "").removeprefix("pad:")) and "-" not in old:
            keys = (key for key in collections("games").keys() if key.endswith(f"-{old}"))  # noqa: SIM118
            with suppress(StorageError):
                store.set(CURRENT, next(keys, ""))


async def move_archive(games: Games, collections: Collections, names: list[str]) -> None:
    """This may raise StorageError."""
    device = games.storage.device

    def move(text: str | None) -> None:
        _take(collections, from_text("game:", text) if text else [], into_archive=True)

    for start in range(0, len(names), BATCH):
        batch = names[start : start + BATCH]
        await in_slices(device, each_of(move, await device.archive.get(batch)))
        await games.archive.write()
        if games.storage.has_saved_all:
            await device.archive.remove(batch)
