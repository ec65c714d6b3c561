"""Makes a tap show at once, even on a phone that is slow to redraw the table."""

from collections.abc import Callable
from time import perf_counter

from pyodide.ffi import create_once_callable
from pyscript import window

from browser.binding import Element

_QUICK_SECONDS = 0.014


class Taps:
    """A card is marked as soon as a finger lands on it; browsers delay `:active`."""

    def __init__(self) -> None:
        self._pressed: Element = None
        self._awaits_paint = False
        # The first tap runs cold code, so it is slow anywhere.
        self._usual_seconds = _QUICK_SECONDS

    def press(self, element: Element) -> None:
        self.release()
        if element:
            self._pressed, self._awaits_paint = element, True
            element.setAttribute("data-pressed", "")
            window.requestAnimationFrame(create_once_callable(self._note_paint))

    def _note_paint(self, _time: float) -> None:
        self._awaits_paint = False

    def release(self) -> None:
        if self._pressed:
            self._pressed.removeAttribute("data-pressed")
            self._pressed = None

    def answer(self, act: Callable[[], None]) -> None:
        """Act at once, unless the device is slow and the finger was too quick for the mark."""

        def act_and_time() -> None:
            self.release()
            start = perf_counter()
            act()
            self._usual_seconds = (self._usual_seconds + perf_counter() - start) / 2

        def after_paint(_time: float) -> None:
            window.setTimeout(create_once_callable(act_and_time))

        if self._awaits_paint and self._usual_seconds >= _QUICK_SECONDS:
            window.requestAnimationFrame(create_once_callable(after_paint))
        else:
            act_and_time()
