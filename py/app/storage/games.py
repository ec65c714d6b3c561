"""Where games are kept: unfinished ones in the store, finished ones in the archive.

A game that can't be read is left exactly where it is, for a later release or a repair.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress

from app.device import Device, StorageError
from app.storage.saves import Save, UnreadableSaveError
from app.storage.tally import archive_text
from app.text import notices
from app.text.language import Message

GAME = "game:"
REPORTED = "reported:"
CURRENT = "current"


class ConflictError(Exception):
    """Another tab has changed the game since this one last saw it."""


class SavedGames:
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
            self._report(save_id, error)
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

    def in_store(self) -> list[Save]:
        """The games in the store, newest first. Any that can't be read is reported once."""
        saves = []
        for save_id, text in self._stored_texts().items():
            try:
                saves.append(Save.from_text(text))
            except UnreadableSaveError as error:
                if self._store.get(REPORTED + save_id) is None:
                    self._report(save_id, error)
        return sorted(saves, key=lambda save: save.started, reverse=True)

    def unfinished(self) -> list[Save]:
        return [save for save in self.in_store() if not save.record.is_finished]

    async def everything(self) -> dict[str, str]:
        """The text of every game on this device, by id."""
        texts = self._stored_texts()
        with suppress(StorageError):
            texts |= await self._device.archive.texts()
        return texts

    async def with_origin(self, origin: str) -> list[Save]:
        saves = []
        for text in (await self.everything()).values():
            if f'"{origin}"' in text:  # This spares reading thousands of other games.
                with suppress(UnreadableSaveError):
                    saves.append(Save.from_text(text))
        return [save for save in saves if save.origin == origin]

    async def adopt(self, finished: Mapping[str, str], unfinished: Mapping[str, str]) -> None:
        """Store games from another device. Each replaces, at most, an earlier stage of itself."""
        if finished:
            await self._device.archive.add(finished)
        for save_id in finished.keys() & self._stored_texts().keys():
            self.discard(save_id)
        for save_id, text in unfinished.items():
            self._store.set(GAME + save_id, text)

    async def archive_finished(self) -> None:
        """Move finished games to the archive, except the one whose result is on screen."""
        finished = {}
        for save in self.in_store():
            if save.record.is_finished and save.id != self.current:
                with suppress(UnreadableSaveError):
                    finished[save.id] = archive_text(save.checked())
        if not finished:
            return
        # Without an archive they stay in the store, and nothing is lost.
        with suppress(StorageError):
            await self._device.archive.add(finished)
            for save_id in finished:
                self.discard(save_id)

    def _stored_texts(self) -> dict[str, str]:
        keys = [key for key in self._store.keys() if key.startswith(GAME)]  # noqa: SIM118
        return {key.removeprefix(GAME): self._store.get(key) or "" for key in keys}

    def _report(self, save_id: str, error: UnreadableSaveError) -> None:
        self._notify(notices.newer_save if error.is_newer else notices.damaged_save)
        with suppress(StorageError):
            self._store.set(REPORTED + save_id, "yes")

    def _warn(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            self._notify(notices.no_storage)
