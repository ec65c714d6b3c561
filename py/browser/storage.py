"""localStorage. All projects of one GitHub Pages account share it, so keys carry a prefix."""

from pyodide.ffi import JsException
from pyscript import window

from app.device import StorageError

PREFIX = "poker-drunkard:"


class LocalStore:
    """Where the browser blocks storage, even reaching for it throws; it then reads as empty."""

    def __init__(self) -> None:
        try:
            self._storage = window.localStorage or None
        except (JsException, AttributeError):
            self._storage = None

    def get(self, key: str) -> str | None:
        text = self._storage.getItem(PREFIX + key) if self._storage else None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        if self._storage is None:
            raise StorageError
        try:
            self._storage.setItem(PREFIX + key, text)
        except JsException as error:
            raise StorageError from error

    def remove(self, key: str) -> None:
        if self._storage:
            self._storage.removeItem(PREFIX + key)

    def keys(self) -> list[str]:
        keys = window.Object.keys(self._storage) if self._storage else ()
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
