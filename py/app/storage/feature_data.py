"""Each feature may store one JSON object under its name. An export carries all of them.

A small object is read and written whole. One that keeps growing is written entry by entry, so a
change costs little, and a damaged entry spoils no other.
"""

import json
from typing import Any

from app.decoder import DecodeError, parse
from app.device import Store
from app.storage.formats import RELEASED_DATA

PREFIX = "data:"
DAMAGED = "-damaged"


class FeatureData:
    def __init__(self, store: Store, name: str) -> None:
        self._store, self._key = store, name if name in RELEASED_DATA else PREFIX + name

    def read(self) -> dict[str, Any]:
        """The object is empty if nothing is stored, or if the stored text is damaged."""
        return self._stored() or {}

    def write(self, data: dict[str, Any]) -> None:
        """A damaged text is kept aside first. This may raise StorageError."""
        if self._stored() is None:
            self._store.set(self._key + DAMAGED, self._store.get(self._key) or "")
        self._store.set(self._key, json.dumps(data))

    def keys(self) -> set[str]:
        """The keys of all entries, whether they were written whole or one by one."""
        prefix, in_store = self._place(""), self._store.keys()
        apart = {key.removeprefix(prefix) for key in in_store if key.startswith(prefix)}
        return {*self.read(), *(key for key in apart if not key.endswith(DAMAGED))}

    def entry_text(self, key: str) -> str | None:
        """One entry's JSON, which may be damaged."""
        if (text := self._store.get(self._place(key))) is None and key in (whole := self.read()):
            return json.dumps(whole[key])
        return text

    def write_entry(self, key: str, entry: object) -> None:
        """This may raise StorageError."""
        self._store.set(self._place(key), json.dumps(entry))

    def keep_entry_aside(self, key: str) -> None:
        """Copy a damaged entry to where a new one won't replace it."""
        self._store.set(self._place(key) + DAMAGED, self.entry_text(key) or "")

    def remove_entry(self, key: str) -> None:
        self._store.remove(self._place(key))
        if key in (whole := self.read()):
            self.write({other: entry for other, entry in whole.items() if other != key})

    def for_export(self) -> dict[str, Any]:
        """A damaged entry travels as its text: someone may yet repair it."""
        data = self.read()
        for key in sorted(self.keys()):
            if (text := self._store.get(self._place(key))) is not None:
                try:
                    data[key] = parse(text)
                except DecodeError:
                    data[key] = text
        return data

    def _place(self, key: str) -> str:
        return f"{self._key}:{key}"

    def _stored(self) -> dict[str, Any] | None:
        try:
            data = parse(self._store.get(self._key) or "{}")
        except DecodeError:
            return None
        return data if isinstance(data, dict) else None


def all_feature_data(store: Store) -> dict[str, dict[str, Any]]:
    """By the feature's name, whether or not this build has that feature."""
    keys = store.keys()
    names = {key.split(":")[1] for key in keys if key.startswith(PREFIX)} | {*RELEASED_DATA}
    found = {name: FeatureData(store, name).for_export() for name in sorted(names)}
    return {name: data for name, data in found.items() if data and not name.endswith(DAMAGED)}
