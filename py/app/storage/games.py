"""The games on this device. They are played in the store, and move to the archive once finished."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Hashable, Iterable
from contextlib import suppress
from itertools import count, takewhile
from re import findall
from typing import Any, TypeVar, cast

from app.decoder import DecodeError, NewerError, decode
from app.device import StorageError
from app.slices import LONG_SLICE_SECONDS, in_slices
from app.storage.archive import BATCH, ArchivedTexts
from app.storage.documents import Documents, Outcome
from app.storage.saves import VERSION, Save, cards_key
from app.storage.texts import Storage
from app.text import notices
from engine.link import Fault, LinkError
from engine.work import Work, each_of

T = TypeVar("T")


class Games(Documents[Save]):
    """Archived games are among these documents only once `load` has read them."""

    def __init__(
        self,
        storage: Storage,
        class_of_kind: Callable[[str], type[Save]],
        migrate: Callable[[list[str]], Awaitable[None]],
    ) -> None:
        """`migrate` is given any names in the archive that are not in today's form."""
        super().__init__(storage, "games", self._decode)
        self._class_of_kind, self._migrate, self._device = class_of_kind, migrate, storage.device
        self.archive = ArchivedTexts(storage)
        self.is_whole = True
        """It is false if the archive could not be read, so that finished games may be missing."""
        self.latest: list[Save] = []
        """What `latest_first` last gave."""
        self._using_archive, self._adding_up = asyncio.Lock(), asyncio.Lock()
        self._read_in_state: object = None
        """What was known of other tabs and of deletions when all of the archive was last read."""
        self._totals: tuple[int, dict[Hashable, Any]] = 0, {}

    # Reading

    def keys(self, prefix: str = "") -> set[str]:
        archived = {key for key in self.archive.by_key if key.startswith(prefix)}
        return super().keys(prefix) | archived.difference(self.deleted())

    def in_store(self) -> list[Save]:
        """Every unfinished game, and the finished ones that have not been archived yet."""
        return [save for key in sorted(super().keys()) if (save := self._merged(key))]

    def unfinished(self) -> list[Save]:
        return _latest_first(save for save in self.in_store() if not save.is_finished)

    def with_cards(self, key: str) -> list[Save]:
        """The games whose keys begin with this `cards_key`."""
        return _latest_first(filter(None, map(self.get, self.keys(key))))

    def is_repeat(self, save: Save) -> bool:
        """Whether a person here has had one of this game's hands before, in another game.

        Two people who swap seats for the first time have each other's hands, and that is no repeat.
        In Team, everyone has every hand.
        """
        record, players, key = save.record, len(save.record.seats), cards_key(save.record)
        texts = [_hands_in(twin) for twin in self.with_cards(key) if twin.id != save.id]
        texts += [self.remains(each) for each in self.deleted() if each.startswith(key)]
        hands = findall(rf"\b{players}([0-3])([0-3])\b", " ".join(texts))
        earlier = {(int(dealer), int(seat)) for dealer, seat in hands}
        if record.rules.team:
            return bool(earlier)
        if players == len(save.people) == 2 and earlier == {(1 - record.dealer, n) for n in (0, 1)}:
            return False
        places = {(seat - dealer) % players for dealer, seat in earlier}
        return any((seat - record.dealer) % players in places for seat in save.people)

    async def load(self, *prefixes: str) -> None:
        """Read the archived games whose keys have one of these prefixes, or else all of them.

        The reading goes on if its caller leaves, since the next screen will want it too.
        """
        await asyncio.shield(self._load(prefixes))

    async def _load(self, prefixes: tuple[str, ...]) -> None:
        async with self._using_archive:
            self.storage.look_again()
            state = self.storage.changes_elsewhere, self.deleted()
            try:
                if state != self._read_in_state:
                    await self._read_archive(prefixes or ("",))
                self.is_whole = True
                self._read_in_state = self._read_in_state if prefixes else state
            except StorageError:
                self.is_whole = False

    async def latest_first(self, warns: bool = False) -> list[Save]:
        """Every game. If some are out of reach, the player may be told."""
        await self.load()
        if warns and not self.is_whole:
            self.storage.notify(notices.NO_ARCHIVE)
        self.latest = await self._kept(self._sorted)
        return self.latest

    async def add_up(self, work: Callable[..., Work[T]], *inputs: object, warns: bool = False) -> T:
        """Do `work(games, *inputs)`. The result is kept until any document changes."""
        games = await self.latest_first(warns)
        return await self._kept(lambda: work(games, *inputs), (work, *inputs))

    # Changing

    def delete(self, key: str, remains: str = "") -> None:
        """The game's cards stay played."""
        super().delete(key, _hands_in(save) if (save := self.get(key)) else remains)

    def restore(self, document: Save) -> Outcome:
        """The archive may be about to lose its copy, so the store gets one."""
        self.undelete(key := self._placed(document).key)
        outcome = self.adopt(document)
        self.keep_in_store(key)
        return outcome

    def keep_in_store(self, key: str) -> None:
        """A reload finds a game at once only if it is in the store."""
        if (save := self.get(key)) and not super()._texts(key):
            self.put(save)

    def adopt_into_archive(self, theirs: Save) -> Outcome:
        """Like `adopt`, for thousands. A finished game is safe only after `archive.write`."""
        outcome, merged = self._with_ours(theirs)
        if merged and merged.is_finished and not super()._texts(merged.key):
            self._archive(merged)
        elif merged:
            self.put(merged)
        return outcome

    async def tidy(self, is_on_show: Callable[[str], bool]) -> None:
        """Archive the finished games. One that a reload would show stays in the store."""
        with suppress(StorageError):
            saves = await in_slices(self._device, each_of(self._merged, super().keys()))
            ended = [save.key for save in saves if save and save.is_finished]
            if not (keys := [key for key in ended if not (is_on_show(key) and self.is_saved(key))]):
                return
            async with self._using_archive:
                await self._read_archive(tuple(keys))
                for start in range(0, len(keys), BATCH):
                    await self._move_to_archive(keys[start : start + BATCH], is_on_show)

    # The stored form

    def key_of(self, document: Save) -> str:
        return document.key

    def encode(self, document: Save) -> dict[str, Any]:
        tally = {"tally": document.tally} if document.is_finished else {}
        return document.to_data() | tally

    def for_export(self, document: Save) -> dict[str, Any]:
        return document.to_data()

    def _decode(self, data: Any) -> Save:
        fields = data if isinstance(data, dict) else {}
        if (version := decode(int, fields.get("version"))) != VERSION:
            raise NewerError if version > VERSION else DecodeError
        kind = self._class_of_kind(decode(str, fields.get("kind")))
        try:
            return kind.from_data(fields | {"stored_tally": fields.get("tally")})
        except LinkError as error:
            raise (NewerError if error.reason is Fault.NEWER else DecodeError) from error

    def _texts(self, key: str) -> list[str]:
        return [*super()._texts(key), *self.archive.by_key.get(key, {}).values()]

    def _with_ours(self, theirs: Save) -> tuple[Outcome, Save | None]:
        return super()._with_ours(self._placed(theirs))

    def _placed(self, save: Save) -> Save:
        """The save under the number of the way that it belongs to here, or else under a new one."""
        forks = (save if save.fork == n else save.replace(fork=n) for n in count())
        ways = list(takewhile(lambda way: self.get(way.key) or self.is_deleted(way.key), forks))
        here = [(way, self.get(way.key)) for way in ways]
        fitting = [(w, ours) for w, ours in here if ours and _can_merge(ours, w)]
        choices = [way for way, ours in fitting if ours.continues(way)] + [w for w, _ in fitting]
        choices += [way for way, ours in here if not ours]
        new = save if save.fork == len(ways) else save.replace(fork=len(ways))
        return next(iter(choices), new)

    # The archive

    async def _read_archive(self, prefixes: tuple[str, ...]) -> None:
        names = await self._device.archive.keys()
        old = [name for name in names if ":" not in name]
        deleted = self.deleted()
        wanted = ("",) if old else (*prefixes, *deleted)
        if await self.archive.read(n for n in names if ":" in n and n.startswith(wanted)):
            self.storage.announce(self._prefix)
        await self.archive.remove(filter(self.is_deleted, self.archive.by_key.keys() & deleted))
        if old:
            await self._migrate(old)
        for key in super().keys() & self.archive.by_key.keys():
            self._part_ways(key)

    def _part_ways(self, key: str) -> None:
        """A tab may have played on in a game that had ended. That way gets a number of its own."""
        copies = list(filter(None, self._copies(key).values()))
        if not all(_can_merge(copies[0], other) for other in copies[1:]):
            numbers = (copies[0].replace(fork=n) for n in count(1))
            self.put(fork := next(each for each in numbers if not self._texts(each.key)))
            if self.is_saved(fork.key):
                self.discard(key)

    async def _move_to_archive(self, keys: list[str], is_on_show: Callable[[str], bool]) -> None:
        """A game leaves the store only once the archive is seen to hold it."""
        saves = [save for save in map(self.get, keys) if save and save.is_finished]
        await in_slices(self._device, each_of(self._archive, saves))
        await self.archive.write()
        for save in saves:
            if self.get(save.key) == save and not is_on_show(save.key):
                self.discard(save.key)

    def _archive(self, save: Save) -> None:
        self.archive.add(save.key, text := json.dumps(self.encode(save)))
        self._decoded.setdefault(save.key, {})[text] = save
        self.storage.announce(self._prefix)

    def _sorted(self) -> Work[list[Save]]:
        saves = yield from each_of(self._merged, self.keys())
        return _latest_first(filter(None, saves))

    async def _kept(self, work: Callable[[], Work[T]], name: Hashable = None) -> T:
        async with self._adding_up:
            if self._totals[0] != (revision := self.storage.revisions.total()):
                self._totals = revision, {}
            if name not in (totals := self._totals[1]):
                totals[name] = await in_slices(self._device, work(), LONG_SLICE_SECONDS)
            return cast(T, totals[name])


def _can_merge(one: Save, other: Save) -> bool:
    return type(one) is type(other) and one.merged(other) is not None


def _latest_first(saves: Iterable[Save]) -> list[Save]:
    return sorted(saves, key=lambda save: (save.time.timestamp(), save.key), reverse=True)


def _hands_in(save: Save) -> str:
    """With the seed, a hand follows from the number of players, the first dealer and the seat."""
    record = save.record
    seen = range(len(record.seats)) if record.rules.team else save.people
    seats = seen if save.is_played else ()
    return " ".join(f"{len(record.seats)}{record.dealer}{seat}" for seat in seats)
