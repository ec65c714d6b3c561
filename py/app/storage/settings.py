"""The player's settings, which outlast a game."""

from collections.abc import Mapping
from contextlib import suppress

from app.device import StorageError, Store
from engine.names import clean_name

PREFIX = "setting:"
PACE = {"normal": 1.0, "slow": 1.8, "fast": 0.45, "instant": 0.0}
"""What each speed multiplies the waits by."""

OPTIONS = {
    "speed": tuple(PACE),
    "sort": ("rank", "suit"),
    "auto_flip": ("off", "on"),
    "sound": ("on", "off"),
    "four_colours": ("off", "on"),
    "classic_tips": ("on", "off"),
    "choice_tips": ("on", "off"),
}
"""The values of each setting, the default first."""

_NEVER_STORED = {"auto_flip"}
_TEXTS = {"language", "setup", "name"}
"""Settings with no list of values. The page itself stores the first two."""


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values: dict[str, str] = {}
        for name in OPTIONS:
            self.set_for_visit(name, store.get(PREFIX + name) or "")

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, OPTIONS[name][0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def pace(self) -> float:
        return PACE[self["speed"]]

    def set_for_visit(self, name: str, value: str) -> None:
        if value in OPTIONS[name]:
            self._values[name] = value

    def set(self, name: str, value: str) -> None:
        self.set_for_visit(name, value)
        if name not in _NEVER_STORED:
            with suppress(StorageError):
                self._store.set(PREFIX + name, self[name])

    def toggle(self, name: str) -> None:
        first, second = OPTIONS[name]
        self.set(name, second if self[name] == first else first)

    @property
    def own_name(self) -> str:
        """The name last given at a table."""
        return self._values.get("name", clean_name(self._store.get(PREFIX + "name") or ""))

    @own_name.setter
    def own_name(self, name: str) -> None:
        self._values["name"] = name
        with suppress(StorageError):
            self._store.set(PREFIX + "name", name)

    def stored(self) -> dict[str, str]:
        names = sorted(OPTIONS.keys() | _TEXTS)
        return {name: text for name in names if (text := self._store.get(PREFIX + name))}

    def adopt(self, others: Mapping[str, str]) -> None:
        """Take another device's settings, but only those that have not been chosen on this one."""
        for name in others.keys() - self.stored().keys():
            if name in OPTIONS:
                self.set(name, others[name])
            elif name in _TEXTS:
                self._store.set(PREFIX + name, others[name])
