"""A cache of the archived games' seeds. With it, a link to a new game needs no archive."""

from collections.abc import Iterable
from zlib import crc32

from app.device import StorageError, Store
from app.storage.saves import Save

KEY = "seeds"


def may_be_archived(store: Store, seed: str) -> bool:
    """Until the cache has been made, any seed may be."""
    digests = store.get(KEY)
    return digests is None or _digest(seed) in digests


def make_cache(store: Store, every_game: Iterable[Save]) -> None:
    if store.get(KEY) is None:
        _write(store, "", every_game)


def add_to_cache(store: Store, saves: Iterable[Save]) -> None:
    if (digests := store.get(KEY)) is not None:
        _write(store, digests, saves)


def _write(store: Store, digests: str, saves: Iterable[Save]) -> None:
    """A cache that can't be kept whole is dropped."""
    new = {_digest(save.record.seed) for save in saves if save.record.is_finished}
    try:
        store.set(KEY, " ".join(sorted(new.union(digests.split()))))
    except StorageError:
        store.remove(KEY)


def _digest(seed: str) -> str:
    return f"{crc32(seed.encode()):08x}"
