"""The service worker: it keeps the game for offline, and fetches new releases in the background."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy


class ServiceWorker:
    def __init__(self, script: str) -> None:
        self._script = script
        self._registration: Any = None
        self._was_controlled = False
        self._is_outdated = False
        self._wants_update = False

    @property
    def is_offline_ready(self) -> bool:
        return bool(self._registration and self._registration.active)

    @property
    def update(self) -> str:
        if self.is_offline_ready and self._registration.waiting:
            return "waiting"
        return "installed" if self._is_outdated else ""

    def apply(self, only_if_alone: bool = False) -> None:
        self._wants_update = not only_if_alone
        if self.update == "installed":
            window.location.reload()
        elif self.update == "waiting":
            self._registration.waiting.postMessage("if alone" if only_if_alone else "now")

    def start(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._on_change = create_proxy(lambda _event: changed())
        self._registering = asyncio.create_task(self._register())

    async def _register(self) -> None:
        """Where there is no service worker, or it is refused, the game simply plays online."""
        with suppress(JsException):
            workers = getattr(window.navigator, "serviceWorker", None)
            if not self._script or not workers:
                return
            self._was_controlled = bool(workers.controller)
            workers.addEventListener("controllerchange", create_proxy(self._replaced))
            self._registration = await workers.register(self._script)
            if not self._registration:
                return
            self._registration.addEventListener("updatefound", create_proxy(self._watch_install))
            document.addEventListener("visibilitychange", create_proxy(self._look_for_update))
            self._watch_install(None)
            self._changed()

    def _watch_install(self, _event: Any) -> None:
        if worker := self._registration.installing:
            worker.addEventListener("statechange", self._on_change)

    async def _look_for_update(self, _event: Any) -> None:
        if not document.hidden:
            with suppress(JsException):
                await self._registration.update()

    def _replaced(self, _event: Any) -> None:
        """A new worker has taken over. Unless it is the first, this page is now an old release."""
        self._is_outdated, self._was_controlled = self._was_controlled, True
        if self._is_outdated and self._wants_update:
            window.location.reload()
        else:
            self._changed()
