"""localStorage and sessionStorage. All of an account's Pages share them, hence the prefix."""

import json

from js import window
from pyodide.ffi import JsException

from app.device import StorageError

PREFIX = "poker-drunkard:"


class WebStore:
    """A browser that blocks storage throws, or has no such object. It then reads as empty."""

    def __init__(self, name: str) -> None:
        self._name = name

    def get(self, key: str) -> str | None:
        text = self._call("getItem", PREFIX + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        if self._call("setItem", PREFIX + key, text) is False:
            raise StorageError

    def remove(self, key: str) -> None:
        self._call("removeItem", PREFIX + key)

    def keys(self) -> list[str]:
        if not self._call("key", 0):
            return []
        # One string crosses into Python much faster than thousands do.
        keys = json.loads(window.JSON.stringify(window.Object.keys(getattr(window, self._name))))
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]

    def _call(self, method: str, *arguments: object) -> object:
        """The method's result, or False if the browser refuses."""
        try:
            return getattr(getattr(window, self._name), method)(*arguments)
        except (JsException, AttributeError):
            return False
