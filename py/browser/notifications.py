"""The system's notifications."""

from collections.abc import Awaitable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from browser.releases import ServiceWorker


class SystemNotifications:
    def __init__(self, worker: ServiceWorker) -> None:
        self._worker = worker

    @property
    def permission(self) -> str:
        return str(window.Notification.permission) if hasattr(window, "Notification") else ""

    def ask(self) -> Awaitable[object]:
        answer: Awaitable[object] = window.Notification.requestPermission()
        return answer

    def show(self, title: str, text: str, tag: str) -> None:
        """Android shows only a service worker's, and the one-file game has no worker."""
        options = to_js({"body": text, "tag": tag, "renotify": True, "icon": "icon-192.png"})
        if (registration := self._worker.registration) and registration.active:
            window.Promise.allSettled(to_js([registration.showNotification(title, options)]))
        else:
            with suppress(JsException):
                window.Notification.new(title, options)
