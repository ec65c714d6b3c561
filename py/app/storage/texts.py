"""The device's store, as this tab sees it. Everything that is kept is written through here."""

from collections import Counter
from collections.abc import Callable

from app.device import Device, StorageError
from app.text import notices
from app.text.language import Message

DOCUMENT, DELETED, TOLD = "doc:", "deleted:", "told:"


class Storage:
    """A text that the store refuses lasts for this visit, and the player is told once."""

    def __init__(
        self, device: Device, notify: Callable[[Message], None], changed: Callable[[], None]
    ) -> None:
        """`changed` is called whenever a document has changed, in this tab or another."""
        self.device, self.notify, self._changed = device, notify, changed
        self._texts = device.store.texts()
        self._unsaved: dict[str, tuple[str, str | None]] = {}
        """By key, each refused text, and what the store held in its place at that time."""
        self.refusals = self.changes_elsewhere = 0
        self.revisions: Counter[str] = Counter()
        """For each collection of documents, how often it has changed on this visit."""

    def read(self, key: str) -> str:
        """The text as it is now. It is empty if there is none."""
        self._note(key, self.device.store.get(key))
        return next(iter(self.copies(key)), "")

    def copies(self, key: str) -> list[str]:
        """As last seen. There are two if another tab has written since this one was refused."""
        stored, (unsaved, replaced) = self._texts.get(key), self._unsaved.get(key, ("", None))
        return [text for text in (unsaved, None if stored == replaced else stored) if text]

    def keys(self, prefix: str) -> list[str]:
        """What follows the prefix in each key that was last seen to have it."""
        keys = self._texts | self._unsaved
        return [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    @property
    def has_saved_all(self) -> bool:
        return not self._unsaved

    def write(self, key: str, text: str) -> None:
        try:
            self.device.store.set(key, text)
            if self.device.store.get(key) != text:
                raise StorageError
        except StorageError:
            if self.has_saved_all:
                self.notify(notices.NO_STORAGE)
            self._unsaved[key], self.refusals = (text, self._texts.get(key)), self.refusals + 1
        else:
            self._unsaved.pop(key, None)
            self._texts[key] = text
        self.announce(key)

    def remove(self, key: str) -> None:
        self.device.store.remove(key)
        self._texts.pop(key, None)
        self._unsaved.pop(key, None)
        self.announce(key)

    def tell_once(self, name: str, message: Message) -> None:
        """Show a notice, unless this device has had one of that name on a page in sight."""
        if not self.read(TOLD + name):
            self.write(TOLD + name, "" if self.device.is_hidden else "yes")
            self.notify(message)

    def look_again(self) -> None:
        """Take in what other tabs have stored."""
        if (texts := self.device.store.texts()) != self._texts:
            for key in texts.keys() | self._texts.keys():
                self._note(key, texts.get(key))

    def announce(self, key: str) -> None:
        if key.startswith((DOCUMENT, DELETED)):
            self.revisions[key.split(":")[1]] += 1
            self._changed()

    def _note(self, key: str, text: str | None) -> None:
        if text != self._texts.get(key):
            self.changes_elsewhere += 1
            self._texts.pop(key, None)
            self._texts.update({} if text is None else {key: text})
            self.announce(key)
