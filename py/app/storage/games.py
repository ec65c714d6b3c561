"""The games in the store: unfinished ones, and finished ones on their way to the archive.

A game that can't be read is left exactly where it is, for a later release or a repair.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from app.decoder import DecodeError, parse
from app.device import Device, StorageError
from app.storage.formats import NewerSaveError
from app.storage.played import Played
from app.storage.saves import Save, SaveReader, save_from_data
from app.text import notices
from app.text.language import Message

CURRENT = "current"
GAME = "game:"
REPORTED = "reported:"
REMOVED = "removed"
ASKED_TO_KEEP = "asked-to-keep"

_REMOVALS_REMEMBERED = 20


class CurrentGame:
    """Which game a reload resumes, and which a new tab does."""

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


class ConflictError(Exception):
    """The stored game has changed, or been removed, since this tab last saw it."""


class SavedGames:
    def __init__(
        self, device: Device, notify: Callable[[Message], None], readers: Sequence[SaveReader] = ()
    ) -> None:
        self.readers = readers
        self._device, self._store, self._notify = device, device.store, notify
        self.current, self.played = CurrentGame(device), Played(device.store)
        self._seen: tuple[str, str | None] = ("", None)
        """The id of this tab's game, and its stored text when this tab last read or wrote it."""
        self.unsaved: dict[str, str] = {}
        """The text of each game that the store has refused, by id."""
        self._parsed: dict[str, tuple[str, Save | DecodeError]] = {}
        """By id, the text that was last read and what it held."""
        self._has_warned = False

    # This tab's game

    def load(self, save_id: str) -> Save | None:
        stored = self._store.get(GAME + save_id)
        text = self.unsaved.get(save_id, stored)
        if text is None:
            return None
        try:
            save = self.parse(text).checked()
        except DecodeError as error:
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
                self._notify(notices.NO_STORAGE)
        else:
            self._seen = save_id, text

    def has_changed(self) -> bool:
        """Whether the stored text of this tab's game is no longer the one that it last saw."""
        save_id, seen = self._seen
        return save_id == self.current.id and self._store.get(GAME + save_id) != seen

    def recover(self, text: str) -> str:
        """Take back a save that was carried over a reload, and give its id."""
        try:
            save = self.parse(text)
        except DecodeError:
            return ""
        stored = self.read(save.id)
        if not (
            isinstance(stored, Save) and stored.record != save.record and stored.continues(save)
        ):
            self.unsaved[save.id] = text
        return save.id

    # Any game

    def parse(self, text: str) -> Save:
        return save_from_data(parse(text), self.readers)

    def ids(self) -> set[str]:
        keys = self._store.keys()
        return {key.removeprefix(GAME) for key in keys if key.startswith(GAME)} | {*self.unsaved}

    def text(self, save_id: str) -> str | None:
        return self.unsaved.get(save_id) or self._store.get(GAME + save_id)

    def read(self, save_id: str) -> Save | DecodeError | None:
        """A save with unchecked moves, or the reason why it can't be read."""
        if (text := self.text(save_id)) is None:
            return None
        if save_id not in self._parsed or self._parsed[save_id][0] != text:
            try:
                self._parsed[save_id] = text, self.parse(text)
            except DecodeError as error:
                self._parsed[save_id] = text, error
        return self._parsed[save_id][1]

    def readable(self) -> list[Save]:
        """Every save that can be read, finished or not."""
        saves = (self._parsed[n][1] if self.is_finished(n) else self.read(n) for n in self.ids())
        return [save for save in saves if isinstance(save, Save)]

    def is_finished(self, save_id: str) -> bool:
        """A finished game is not read again, since with no archive there may be thousands."""
        known = self._parsed[save_id][1] if save_id in self._parsed else None
        return _is_finished(known) or _is_finished(self.read(save_id))

    def put(self, save_id: str, text: str) -> None:
        self._store.set(GAME + save_id, text)
        self.unsaved.pop(save_id, None)
        self._parsed.pop(save_id, None)

    def delete(self, save_id: str) -> None:
        """The player has given the game up. Its cards stay played."""
        save = self.read(save_id)
        self.discard(save_id)
        if isinstance(save, Save):
            self.played.note_deleted(save)

    def discard(self, save_id: str) -> None:
        """The removal is noted, so that a tab which shows the game doesn't take it for lost."""
        self.unsaved.pop(save_id, None)
        self._parsed.pop(save_id, None)
        self._store.remove(GAME + save_id)
        with suppress(StorageError):
            self._store.set(REMOVED, " ".join([save_id, *self._removed()][:_REMOVALS_REMEMBERED]))

    def unfinished(self) -> list[Save]:
        """The newest comes first. A save that can't be read is reported once."""
        saves = []
        for save_id in self.ids():
            match None if self.is_finished(save_id) else self.read(save_id):
                case Save() as save:
                    saves.append(save)
                case DecodeError() as error:
                    self.report_once(save_id, error)
        return sorted(saves, key=lambda save: (save.started, save.id), reverse=True)

    def is_repeat(self, save: Save) -> bool:
        """Whether this game's cards have been played here before, which makes it practice."""
        return bool(save.people) and self.played.is_repeat(save, self.readable())

    def ask_to_keep(self) -> None:
        """Ask the browser, once, not to clear the games away, now that one is worth keeping."""
        if self._store.get(ASKED_TO_KEEP):
            return
        # If the question can't be noted it is not asked, or it would come after every game.
        with suppress(StorageError):
            self._store.set(ASKED_TO_KEEP, "yes")
            self._device.ask_to_keep_storage()
            if self._device.clears_unvisited_sites:
                self._notify(notices.MAY_BE_CLEARED)

    def report_once(self, save_id: str, error: DecodeError) -> None:
        if self._store.get(REPORTED + save_id) is None:
            self._report(save_id, error)

    def _removed(self) -> list[str]:
        return (self._store.get(REMOVED) or "").split()

    def _report(self, save_id: str, error: DecodeError) -> None:
        self._notify(
            notices.NEWER_SAVE if isinstance(error, NewerSaveError) else notices.DAMAGED_SAVE
        )
        with suppress(StorageError):
            self._store.set(REPORTED + save_id, "yes")


def _is_finished(save: Save | DecodeError | None) -> bool:
    return isinstance(save, Save) and save.record.is_finished
