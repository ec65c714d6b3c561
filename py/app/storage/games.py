"""The games in the store: unfinished ones, and finished ones on their way to the archive.

A game that can't be read is left exactly where it is, for a later release or a repair.
"""

import asyncio
from collections.abc import Callable, Generator
from contextlib import suppress

from app.device import Device, StorageError
from app.slices import in_slices
from app.storage.current import CurrentGame
from app.storage.saves import Save, UnreadableSaveError, looks_finished
from app.text import notices
from app.text.language import Message

GAME = "game:"
REPORTED = "reported:"
REMOVED = "removed"

_REMOVALS_REMEMBERED = 20


class ConflictError(Exception):
    """The stored game has changed, or been removed, since this tab last saw it."""


class SavedGames:
    def __init__(self, device: Device, notify: Callable[[Message], None]) -> None:
        self._device, self._store, self._notify = device, device.store, notify
        self.current = CurrentGame(device)
        self._seen: tuple[str, str | None] = ("", None)
        """The id of this tab's game, and its stored text when this tab last read or wrote it."""
        self.unsaved: dict[str, str] = {}
        """The text of each game that the store has refused, by id."""
        self._finished: set[str] = set()
        """Ids that need not be read again. With no archive, there may be thousands."""
        self._has_warned = False
        self._archiving = asyncio.Lock()

    # This tab's game

    def load(self, save_id: str) -> Save | None:
        stored = self._store.get(GAME + save_id)
        text = self.unsaved.get(save_id, stored)
        if text is None:
            return None
        try:
            save = Save.from_text(text).checked()
        except UnreadableSaveError as error:
            self._report(save_id, error)
            if save_id == self.current.last_played:
                self.current.note_played("")
            return None
        self._seen = save.id, stored
        return save

    def keep(self, save: Save) -> None:
        """Store a game, unless that would undo what another tab or an import has done to it."""
        text, stored = save.to_text(), self._store.get(GAME + save.id)
        seen = self._seen[1] if self._seen[0] == save.id else None
        if stored not in (text, seen) and (stored is not None or save.id in self._removed()):
            self.unsaved.pop(save.id, None)
            raise ConflictError
        self.overwrite(save.id, text)

    def overwrite(self, save_id: str, text: str) -> None:
        """Store this tab's game, which must already hold all that the stored one does."""
        try:
            self.put(save_id, text)
        except StorageError:
            self._seen, self.unsaved[save_id] = (save_id, self._store.get(GAME + save_id)), text
            if not self._has_warned:
                self._has_warned = True
                self._notify(notices.no_storage)
        else:
            self._seen = save_id, text

    def has_changed(self) -> bool:
        """Whether the stored text of this tab's game is no longer the one that it last saw."""
        save_id, seen = self._seen
        return save_id == self.current.id and self._store.get(GAME + save_id) != seen

    def recover(self, text: str) -> str:
        """Take back a save that was carried over a reload, and give its id."""
        try:
            save = Save.from_text(text)
        except UnreadableSaveError:
            return ""
        stored = self.read(save.id)
        if not (stored and stored.record != save.record and stored.continues(save)):
            self.unsaved[save.id] = text
        return save.id

    # Any game

    def ids(self) -> set[str]:
        keys = self._store.keys()
        return {key.removeprefix(GAME) for key in keys if key.startswith(GAME)} | {*self.unsaved}

    def text(self, save_id: str) -> str | None:
        return self.unsaved.get(save_id) or self._store.get(GAME + save_id)

    def read(self, save_id: str) -> Save | None:
        """A save whose moves are not yet checked. One that can't be read is reported once."""
        if (text := self.text(save_id)) is None:
            return None
        try:
            return Save.from_text(text)
        except UnreadableSaveError as error:
            self.report_once(save_id, error)
            return None

    def put(self, save_id: str, text: str) -> None:
        self._store.set(GAME + save_id, text)
        self.unsaved.pop(save_id, None)
        self._finished.discard(save_id)

    def discard(self, save_id: str) -> None:
        """It is noted, so that a tab that still shows the game doesn't take it for lost."""
        self.unsaved.pop(save_id, None)
        self._store.remove(GAME + save_id)
        with suppress(StorageError):
            self._store.set(REMOVED, " ".join([save_id, *self._removed()][:_REMOVALS_REMEMBERED]))

    def unfinished(self, containing: str = "") -> list[Save]:
        """Newest first. Asking only for texts `containing` something spares reading the rest."""
        ids = [each for each in self._ids_to_read() if not self._is_finished(each)]
        saves = (self.read(each) for each in ids if containing in (self.text(each) or ""))
        unfinished = [save for save in saves if save and not save.record.is_finished]
        return sorted(unfinished, key=lambda save: (save.started, save.id), reverse=True)

    async def archive_finished(self) -> None:
        """Without an archive they stay in the store, and nothing is lost."""
        async with self._archiving:
            await in_slices(self._device, self._find_finished())
            on_show = {self.current.id, self.current.last_played}  # A reload needs these.
            if ids := (self._finished - on_show) | (self._finished & self.unsaved.keys()):
                from app.storage.archiving import move_to_archive

                with suppress(StorageError):
                    await move_to_archive(self._device, self, sorted(ids))

    def report_once(self, save_id: str, error: UnreadableSaveError) -> None:
        if self._store.get(REPORTED + save_id) is None:
            self._report(save_id, error)

    def _find_finished(self) -> Generator[None, None, None]:
        for save_id in self._ids_to_read():
            yield
            self._is_finished(save_id)

    def _ids_to_read(self) -> set[str]:
        ids = self.ids()
        self._finished &= ids
        return ids - self._finished

    def _is_finished(self, save_id: str) -> bool:
        if looks_finished(self.text(save_id) or ""):
            self._finished.add(save_id)
        return save_id in self._finished

    def _removed(self) -> list[str]:
        return (self._store.get(REMOVED) or "").split()

    def _report(self, save_id: str, error: UnreadableSaveError) -> None:
        self._notify(notices.newer_save if error.is_newer else notices.damaged_save)
        with suppress(StorageError):
            self._store.set(REPORTED + save_id, "yes")
