"""Every game on this device. Each stored text is read once, and kept as a typed summary."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, cast

from app.decoder import DecodeError, decode_or_none, parse
from app.device import Device, StorageError
from app.slices import in_slices
from app.storage.formats import TALLY
from app.storage.games import SavedGames
from app.storage.merge import merge
from app.storage.saves import Save
from app.storage.scored_games import ScoredGame
from app.storage.tally import Tally, tally
from app.text import notices
from app.text.language import Message
from engine.work import Work, each_of

T = TypeVar("T")


class Summary:
    """One stored game. Its moves have not been replayed."""

    def __init__(self, key: str, text: str, save: Save) -> None:
        self.key = key
        """The id under which it is stored."""
        self.text, self.save = text, save
        self.is_finished = save.record.is_finished
        self.start_time = save.started.timestamp()

    @cached_property
    def tally(self) -> Tally | None:
        """It is None if the game breaks the rules.

        The text is parsed again for it, so that a summary need not keep all of its JSON in memory.
        """
        stored = decode_or_none(Tally, parse(self.text).get(TALLY))
        if stored and len(stored.scores) == len(self.save.record.seats):
            return stored
        return tally(self.save) if self.save.scores() else None


class Collection(NamedTuple):
    """The stored games at one moment."""

    games: list[Summary]
    """Each way that each game went, once. The newest comes first."""
    copies: dict[str, list[Summary]]
    """For each game's id, everything that is stored of it, before the merge."""
    unreadable: list[tuple[str, str]]
    """The id and the text of each damaged save, and of each from a newer release."""
    is_whole: bool
    """It is false if the archive could not be read, so that finished games may be missing."""
    scored: tuple[ScoredGame, ...] = ()
    """The games that features keep, which have no save. The newest comes first."""


class Library:
    def __init__(
        self,
        device: Device,
        games: SavedGames,
        notify: Callable[[Message], None],
        read_scored: Callable[[], Awaitable[tuple[ScoredGame, ...]]],
    ) -> None:
        self._device, self._games, self._notify = device, games, notify
        self._read_scored = read_scored
        self.latest: Collection | None = None
        """What `read` last gave."""
        self._texts: tuple[dict[str, str | None], dict[str, str] | None] = {}, None
        """What the store and the archive held then."""
        self._summaries: dict[tuple[str, str], Summary | None] = {}
        self._totals: dict[Hashable, Any] = {}
        self._reading = asyncio.Lock()

    async def read(self, quietly: bool = False) -> Collection:
        """The games as they are now. If some are out of reach, the player is told."""
        async with self._reading:
            # The store is read first, so a game that is being archived is met at least once.
            ids, archived = sorted(self._games.ids()), None
            texts = await in_slices(self._device, each_of(self._games.text, ids))
            with suppress(StorageError):
                archived = await self._device.archive.texts(known=self._texts[1] or {})
            now = dict(zip(ids, texts, strict=True)), archived
            if self.latest is None or now != self._texts:
                self.latest = await in_slices(self._device, self._collect(*now))
                self._texts, self._totals = now, {}
            if self.latest.is_whole:
                self._games.played.make_index(game.save for game in self.latest.games)
            if (scored := await self._read_scored()) != self.latest.scored:
                self.latest, self._totals = self.latest._replace(scored=scored), {}
        if not (self.latest.is_whole or quietly):
            self._notify(notices.NO_ARCHIVE)
        return self.latest

    async def add_up(
        self, work: Callable[..., Work[T]], *inputs: Hashable, quietly: bool = False
    ) -> T:
        """Do `work(collection, *inputs)`. The result is kept until games or inputs change."""
        collection, key = await self.read(quietly), (work, *inputs)
        totals = self._totals
        if key not in totals:
            totals[key] = await in_slices(self._device, work(collection, *inputs))
        return cast(T, totals[key])

    def _collect(
        self, stored: dict[str, str | None], archived: dict[str, str] | None
    ) -> Work[Collection]:
        copies, unreadable, games = defaultdict(list), [], []
        entries = [(key, text) for key, text in stored.items() if text is not None]
        entries += (archived or {}).items()
        for entry in entries:
            yield
            if summary := self._summary(*entry):
                copies[summary.save.game_id].append(summary)
            else:
                unreadable.append(entry)
        self._summaries = {entry: self._summaries[entry] for entry in entries}
        for each in copies.values():
            yield
            games += each if len(each) == 1 and not each[0].save.fork_of else _merged(each)
        games.sort(key=lambda game: (game.start_time, game.key), reverse=True)
        return Collection(games, dict(copies), unreadable, is_whole=archived is not None)

    def _summary(self, key: str, text: str) -> Summary | None:
        if (key, text) not in self._summaries:
            try:
                summary = Summary(key, text, self._games.parse(text))
            except DecodeError:
                summary = None
            self._summaries[key, text] = summary
        return self._summaries[key, text]


def _merged(copies: list[Summary]) -> list[Summary]:
    keys = {copy.save.record: copy.key for copy in copies}
    saves = merge(copy.save for copy in copies)
    return [Summary(keys.get(save.record, save.id), save.to_text(), save) for save in saves]
