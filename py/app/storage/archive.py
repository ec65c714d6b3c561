"""Texts in the device's archive, which has room for thousands and is read only on demand.

A text's name is its document's key and its own checksum. So nothing there is ever replaced, and
what has been read once need not be read again.
"""

from collections import defaultdict
from collections.abc import Iterable
from zlib import crc32

from app.device import StorageError
from app.storage.texts import Storage

BATCH = 250


class ArchivedTexts:
    """Its async methods may raise StorageError."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._archive = storage, storage.device.archive
        self.by_key: defaultdict[str, dict[str, str]] = defaultdict(dict)
        """For each document, its texts by their names."""
        self._unwritten: dict[str, str] = {}

    async def read(self, names: Iterable[str]) -> bool:
        """Say whether any of them was new."""
        if new := [name for name in names if name not in self.by_key.get(_key(name), ())]:
            for name, text in zip(new, await self._archive.get(new), strict=True):
                self.by_key[_key(name)].update({name: text} if text else {})
        return bool(new)

    def add(self, key: str, text: str) -> None:
        """The text can be read at once, and `write` stores it."""
        name = f"{key}:{crc32(text.encode()):x}"
        self.by_key[key][name] = self._unwritten[name] = text

    async def write(self) -> None:
        """It returns only when all that was added has been read back."""
        texts, self._unwritten = self._unwritten, {}
        try:
            await self._archive.add(texts)
            if await self._archive.get(list(texts)) != list(texts.values()):
                raise StorageError
        except StorageError:
            for name in texts:
                self.by_key[_key(name)].pop(name, None)
            raise
        if texts:  # Other tabs hear of a change to the store, and of none to the archive.
            self._storage.write("last-archived", max(texts))

    async def remove(self, keys: Iterable[str]) -> None:
        if names := [name for key in keys for name in self.by_key.pop(key, {})]:
            await self._archive.remove(names)


def _key(name: str) -> str:
    return name.partition(":")[0]
