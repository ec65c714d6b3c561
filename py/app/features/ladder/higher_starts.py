"""Who has been offered the higher start.

That is stored, since the games that earned it pass out of a person's last ten.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from app.device import Store
from app.storage.feature_data import FeatureData
from engine.names import clean_name


def names_in(data: Mapping[str, Any]) -> set[str]:
    return {clean_name(name) for name, has_start in data.items() if has_start is True}


class HigherStarts:
    def __init__(self, store: Store) -> None:
        self._data = FeatureData(store, "ladder")

    def names(self) -> set[str]:
        return names_in(self._data.read())

    def add(self, names: Iterable[str]) -> None:
        """This may raise StorageError."""
        if new := set(names) - self.names():
            self._data.write(self._data.read() | dict.fromkeys(sorted(new), True))
