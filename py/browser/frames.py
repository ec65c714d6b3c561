"""Work that can wait until the next frame has been painted, so that a card never waits for it."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

_MILLISECONDS_AFTER = 20

Callback = Callable[[], object]


class Frames:
    def __init__(self) -> None:
        self._waiting: dict[Callback, None] = {}
        # The frame itself only sets a timer, so it calls nothing in Python.
        set_timer = window.setTimeout.bind(window, create_proxy(self._run), _MILLISECONDS_AFTER)
        self._request = window.requestAnimationFrame.bind(window, set_timer)

    def after_next(self, callback: Callback) -> None:
        """A hidden tab paints no frame, so there the callback waits until the tab is shown."""
        if not self._waiting:
            self._request()
        self._waiting[callback] = None

    def _run(self, _time: float) -> None:
        waiting, self._waiting = self._waiting, {}
        for callback in waiting:
            callback()


frames = Frames()
