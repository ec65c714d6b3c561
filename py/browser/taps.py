"""Makes a tap show at once, even on a phone that is slow to redraw the table."""

from collections.abc import Callable
from time import perf_counter

from pyodide.ffi import create_once_callable
from pyscript import window

from browser.binding import Element

_QUICK_SECONDS = 0.014


class Taps:
    """A quick device answers a tap directly. A slow one first paints the card as pressed."""

    def __init__(self) -> None:
        self._usual_seconds = (
            _QUICK_SECONDS  # The first tap runs cold code, so it is slow anywhere.
        )

    def answer(self, element: Element, act: Callable[[], None]) -> None:
        def act_and_time() -> None:
            element.removeAttribute("data-pressed")
            start = perf_counter()
            act()
            self._usual_seconds = (self._usual_seconds + perf_counter() - start) / 2

        def after_paint(_time: float) -> None:
            window.setTimeout(create_once_callable(act_and_time))

        if self._usual_seconds < _QUICK_SECONDS:
            act_and_time()
        else:
            element.setAttribute("data-pressed", "")
            window.requestAnimationFrame(create_once_callable(after_paint))
