"""Keeps the screen on while the game plays by itself."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Any = None
        self._request: asyncio.Task[None] | None = None

    def want(self, is_wanted: bool) -> None:
        """Called at every redraw, which also renews a lock that a hidden tab has lost."""
        self._is_wanted = is_wanted
        if self._lock and (self._lock.released or not is_wanted):
            self._lock.release()
            self._lock = None
        is_asking = self._request is not None and not self._request.done()
        if is_wanted and not self._lock and not is_asking and not document.hidden:
            self._request = asyncio.create_task(self._acquire())

    async def _acquire(self) -> None:
        with suppress(JsException, AttributeError):
            self._lock = await window.navigator.wakeLock.request("screen")
            self.want(self._is_wanted)
