"""localStorage and sessionStorage. All of an account's Pages share them, hence the prefix."""

import json
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from app.device import StorageError

PREFIX = "poker-drunkard:"


class WebStore:
    """A browser that blocks storage throws, or has no such object. It then reads as empty."""

    def __init__(self, name: str) -> None:
        self._store: Any = None
        with suppress(JsException, AttributeError):
            self._store = getattr(window, name)

    def get(self, key: str) -> str | None:
        text = self._call("getItem", PREFIX + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        if self._call("setItem", PREFIX + key, text) is False:
            raise StorageError

    def remove(self, key: str) -> None:
        self._call("removeItem", PREFIX + key)

    def texts(self) -> dict[str, str]:
        """One string crosses into Python much faster than thousands do."""
        found = json.loads(window.JSON.stringify(self._store)) if self._call("key", 0) else {}
        return {k.removeprefix(PREFIX): text for k, text in found.items() if k.startswith(PREFIX)}

    def _call(self, method: str, *arguments: object) -> object:
        """The method's result, or False if the browser refuses."""
        try:
            return getattr(self._store, method)(*arguments)
        except (JsException, AttributeError):
            return False
