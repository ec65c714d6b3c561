"""The player's settings, which outlast a game."""

from contextlib import suppress

from app.device import StorageError, Store

PREFIX = "setting:"
PACE = {"normal": 1.0, "slow": 1.8, "fast": 0.45, "instant": 0.0}
"""What each speed multiplies the waits by."""

OPTIONS = {
    "speed": tuple(PACE),
    "sort": ("rank", "suit"),
    "auto_flip": ("off", "on"),
}
"""The values of each setting, the default first."""

_NEVER_STORED = {"auto_flip"}


class Preferences:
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
