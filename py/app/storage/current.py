"""Which game a reload resumes, and which a new tab does."""

from contextlib import suppress

from app.device import Device, StorageError

CURRENT = "current"


class CurrentGame:
    def __init__(self, device: Device) -> None:
        self._store, self._tab_store = device.store, device.tab_store
        self._own = device.tab_store.get(CURRENT)

    @property
    def id(self) -> str:
        """This tab's own game or, in a new tab, the one last played. Empty for none."""
        return self.last_played if self._own is None else self._own

    @property
    def last_played(self) -> str:
        return self._store.get(CURRENT) or ""

    def enter(self, save_id: str) -> None:
        """Choosing a game makes it the last played. Showing it again after a reload does not."""
        if save_id != self.id:
            self.note_played(save_id)
        self._set_own(save_id)

    def leave(self) -> None:
        if self._own == self.last_played:
            self.note_played("")
        if self.id:
            self._set_own("")

    def note_played(self, save_id: str) -> None:
        if save_id != self.last_played:
            with suppress(StorageError):
                self._store.set(CURRENT, save_id)

    def _set_own(self, save_id: str) -> None:
        self._own = save_id
        with suppress(StorageError):
            self._tab_store.set(CURRENT, save_id)
