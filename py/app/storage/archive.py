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
        self._known: set[str] = set()
        self._unwritten: dict[str, str] = {}

    async def read(self, names: Iterable[str]) -> bool:
        """Say whether any of them was new."""
        if new := [name for name in names if name not in self._known]:
            for name, text in zip(new, await self._archive.get(new), strict=True):
                self._note(name, text)
        return bool(new)

    def add(self, key: str, text: str) -> None:
        """The text can be read at once, and `write` stores it."""
        self._note(name := f"{key}:{crc32(text.encode()):x}", text)
        self._unwritten[name] = text

    async def write(self) -> None:
        """It returns only when all that was added has been read back."""
        texts, self._unwritten = self._unwritten, {}
        try:
            await self._archive.add(texts)
            if await self._archive.get(list(texts)) != list(texts.values()):
                raise StorageError
        except StorageError:
            for name in texts:
                self._note(name, None)
            raise
        if texts:  # Other tabs hear of a change to the store, and of none to the archive.
            self._storage.write("last-archived", max(texts))

    async def remove(self, keys: Iterable[str]) -> None:
        if names := [name for key in keys for name in self.by_key.pop(key, {})]:
            self._known.difference_update(names)
            await self._archive.remove(names)

    def _note(self, name: str, text: str | None) -> None:
        texts = self.by_key[name.partition(":")[0]]
        if text is None:
            texts.pop(name, None)
            self._known.discard(name)
        else:
            texts[name] = text
            self._known.add(name)
