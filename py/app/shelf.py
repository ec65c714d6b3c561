"""Where games are kept: unfinished ones in the store, finished ones in the archive.

A game that can't be read is left exactly where it is, for a later release or a repair.
"""

from collections.abc import Callable
from contextlib import suppress

from app.device import Device, StorageError
from app.saves import Save, UnreadableSaveError
from app.text import problems
from app.text.language import Message

GAME = "game:"
REPORTED = "reported:"
CURRENT = "current"


class ConflictError(Exception):
    """Another tab has changed the game since this one last saw it."""


class Shelf:
    def __init__(self, device: Device, notify: Callable[[Message], None]) -> None:
        self._device, self._store, self._notify = device, device.store, notify
        self._seen: tuple[str, str | None] = ("", None)
        """The id of this tab's game, and its stored text when this tab last read or wrote it."""
        self.is_failing = False
        self._has_warned = False

    @property
    def current(self) -> str:
        """The id of the game to resume: this tab's own or, in a new tab, the latest."""
        own = self._device.tab_store.get(CURRENT)
        return (self._store.get(CURRENT) or "") if own is None else own

    @current.setter
    def current(self, save_id: str) -> None:
        for store in (self._device.tab_store, self._store):
            with suppress(StorageError):
                store.set(CURRENT, save_id)

    def load(self, save_id: str) -> Save | None:
        text = self._store.get(GAME + save_id)
        if text is None:
            return None
        try:
            save = Save.from_text(text).checked()
        except UnreadableSaveError as error:
            self._report(GAME + save_id, error)
            return None
        self._seen = save.id, text
        return save

    def keep(self, save: Save) -> None:
        text, stored = save.to_text(), self._store.get(GAME + save.id)
        seen_id, seen_text = self._seen
        if stored not in (text, seen_text if seen_id == save.id else None):
            raise ConflictError
        try:
            self._store.set(GAME + save.id, text)
        except StorageError:
            self.is_failing = True
            self._warn()
        else:
            self._seen, self.is_failing = (save.id, text), False

    def discard(self, save_id: str) -> None:
        self._store.remove(GAME + save_id)

    def at_hand(self) -> list[Save]:
        """The games in the store, newest first. Any that can't be read is reported once."""
        saves = []
        for key, text in self.stored_texts().items():
            try:
                saves.append(Save.from_text(text))
            except UnreadableSaveError as error:
                if self._store.get(REPORTED + key) is None:
                    self._report(key, error)
        return sorted(saves, key=lambda save: save.started, reverse=True)

    def unfinished(self) -> list[Save]:
        return [save for save in self.at_hand() if not save.record.is_finished]

    def stored_texts(self) -> dict[str, str]:
        keys = self._store.keys()
        return {key: self._store.get(key) or "" for key in keys if key.startswith(GAME)}

    async def tidy(self) -> None:
        """Move finished games to the archive, except the one whose result is on screen."""
        finished = [s for s in self.at_hand() if s.record.is_finished and s.id != self.current]
        if not finished:
            return
        # Without an archive they stay in the store, and nothing is lost.
        with suppress(StorageError):
            await self._device.archive.add({save.id: save.to_text() for save in finished})
            for save in finished:
                self.discard(save.id)

    def _report(self, key: str, error: UnreadableSaveError) -> None:
        self._notify(problems.newer_save if error.is_newer else problems.damaged_save)
        with suppress(StorageError):
            self._store.set(REPORTED + key, "yes")

    def _warn(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._notify(problems.no_storage)
