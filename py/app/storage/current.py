"""Which game a reload resumes, and which a new tab does."""

from contextlib import suppress

from app.device import StorageError
from app.storage.texts import Storage

CURRENT = "current"


class CurrentGame:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._tab_store = storage, storage.device.tab_store
        self._own = self._tab_store.get(CURRENT)

    @property
    def key(self) -> str:
        """This tab's own game or, in a new tab, the one last played. Empty for none."""
        return self.last_played if self._own is None else self._own

    @property
    def is_own(self) -> bool:
        """Whether this tab itself has been in a game, and has not left it."""
        return bool(self._own)

    @property
    def last_played(self) -> str:
        return self._storage.read(CURRENT)

    def enter(self, key: str) -> None:
        """Choosing a game makes it the last played. Showing it again after a reload does not."""
        if key != self.key:
            self.note_played(key)
        self._set_own(key)

    def leave(self) -> None:
        if self._own == self.last_played:
            self.note_played("")
        if self.key:
            self._set_own("")

    def note_played(self, key: str) -> None:
        if key != self.last_played:
            self._storage.write(CURRENT, key)

    def _set_own(self, key: str) -> None:
        self._own = key
        with suppress(StorageError):  # The address and the tab's history then carry the game.
            self._tab_store.set(CURRENT, key)
