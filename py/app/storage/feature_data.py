"""Each feature may store one JSON object under its name. An export carries all of them."""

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

    def _stored(self) -> dict[str, Any] | None:
        try:
            data = parse(self._store.get(self._key) or "{}")
        except DecodeError:
            return None
        return data if isinstance(data, dict) else None


def all_feature_data(store: Store) -> dict[str, dict[str, Any]]:
    """By the feature's name, whether or not this build has that feature."""
    keys = store.keys()
    names = [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
    found = {name: FeatureData(store, name).read() for name in sorted([*names, *RELEASED_DATA])}
    return {name: data for name, data in found.items() if data and not name.endswith(DAMAGED)}
