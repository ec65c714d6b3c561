"""Merging collections of games: its laws, and what a failure of storage may cost."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from app.storage.library import Library
from app.storage.merge import adds_to, merge
from hypothesis import given, settings
from hypothesis import strategies as st

from app.device import StorageError
from app.storage.archive import move_to_archive
from app.storage.games import SavedGames
from app.storage.importer import Importer
from app.storage.saves import Save
from tests.app.player import FakeDevice, read_text
from tests.games import played

STARTED = datetime(2027, 1, 1, tzinfo=UTC)


@cache
def stage(first_turn, second_turn, cards):
    """One of the ways that a deal can go: it forks after 2 cards, and again after 20."""
    record = played("way=choice&seats=human-human&deals=1&seed=abc", 2)
    record = played(played(record.to_link(), 18, first_turn).to_link(), luck=second_turn)
    return record.with_moves(record.moves[:cards])


@st.composite
def saves(draw):
    turns = st.integers(0, 1)
    record = stage(draw(turns), draw(turns), draw(st.sampled_from([0, 2, 10, 30, 50, 50])))
    ended = STARTED + timedelta(minutes=draw(turns)) if record.is_finished else None
    switches = {name: draw(st.booleans()) for name in ("open_hands", "assisted")}
    save = Save.new(record, STARTED, "new").replace(
        id=draw(st.sampled_from("ab")), began_at=0, ended=ended, **switches
    )
    return save.forked() if draw(st.booleans()) else save


collections = st.lists(saves(), max_size=4)


@given(collections, collections, collections)
@settings(max_examples=200)
def test_merging_is_commutative_associative_and_idempotent(a, b, c):
    assert merge(a + b) == merge(b + a)
    assert merge(merge(a + b) + c) == merge(a + merge(b + c)) == merge(a + b + c)
    assert merge(a + a) == merge(merge(a)) == merge(a)


@given(collections)
def test_merging_keeps_every_card_and_each_ending_once(saves):
    merged = merge(saves)
    for save in saves:
        assert any(m.game_id == save.game_id and m.record.continues(save.record) for m in merged)
    for game_id in "ab":
        endings = [
            sorted(s.record.moves for s in each if s.game_id == game_id and s.record.is_finished)
            for each in (merged, saves)
        ]
        assert endings[0] == sorted(set(endings[1]))
    assert len({save.key for save in merged}) == len(merged)


class FaultyDevice(FakeDevice):
    """Its storage fails at one call, before or after that call takes effect."""

    def __init__(self, failing_call, takes_effect):
        super().__init__()
        self.calls, self.failing_call, self.takes_effect = None, failing_call, takes_effect
        self.has_failed = False
        for name in ("add", "get", "texts"):
            setattr(self.archive, name, self._faulty_async(getattr(self.archive, name)))
        store_set = self.store.set
        self.store.set = lambda *given: self._fail() if self._is_due() else store_set(*given)

    def _faulty_async(self, method):
        async def call(*given, **named):
            if not self._is_due():
                return await method(*given, **named)
            if self.takes_effect:
                await method(*given, **named)
            return self._fail()

        return call

    def _is_due(self):
        return self.calls is not None and next(self.calls) == self.failing_call

    def _fail(self):
        self.has_failed = True
        raise StorageError


def games_on(device):
    return SavedGames(device, lambda _notice: None)


async def collection_on(device):
    library = Library(device, games_on(device), lambda _notice: None, lambda: asyncio.sleep(0, ()))
    return await library.read()


async def adopt(device, saves):
    importer = Importer(device, games_on(device), await collection_on(device))
    await importer.take([save.to_data() for save in saves], lambda _done: None)


async def held_by(device):
    entries = (await collection_on(device)).games
    return sorted((read_text(entry.text) for entry in entries), key=lambda save: save.key)


async def import_with_a_fault(ours, theirs, failing_call, takes_effect):
    device = FaultyDevice(failing_call, takes_effect)
    for save in merge(ours):
        games_on(device).put(save.key, save.to_text())
    device.calls = count()
    games = games_on(device)
    await move_to_archive(device, games, sorted(filter(games.is_finished, games.ids())))
    with suppress(StorageError):
        await adopt(device, theirs)
    device.calls = None

    held = await held_by(device)
    assert not any(adds_to(held, save) for save in ours), "something was lost"
    assert not any(adds_to(ours + theirs, save) for save in held), "something was made up"
    await adopt(device, theirs)
    assert await held_by(device) == sorted(merge(ours + theirs), key=lambda save: save.key)
    settled = dict(device.store), dict(device.archive)
    await adopt(device, theirs + ours)
    assert (device.store, device.archive) == settled
    return device.has_failed


@given(collections, collections, st.booleans())
@settings(max_examples=30)
def test_a_fault_at_any_storage_call_loses_nothing_and_a_retry_mends_it(ours, theirs, effect):
    calls = next(
        n for n in count() if not asyncio.run(import_with_a_fault(ours, theirs, n, effect))
    )
    assert calls > 0


def test_help_marks_only_what_went_on_from_it():
    def helped(*stages):
        saves = [
            Save.new(stage(*way), STARTED, "new").replace(id="a", began_at=0, assisted=assisted)
            for *way, assisted in stages
        ]
        return {save.record: save.assisted for save in merge(saves)}

    one, other = stage(0, 0, 50), stage(0, 1, 50)
    assert helped((0, 0, 50, True), (0, 1, 50, False)) == {one: True, other: False}
    endings = (0, 0, 50, False), (0, 1, 50, False)
    assert helped((0, 0, 30, True), *endings) == {one: True, other: False}
    assert helped((0, 0, 10, True), *endings) == {one: True, other: True}
