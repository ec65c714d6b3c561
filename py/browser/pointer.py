"""Fingers and mice: marks a press at once, and reports it if the guard lets it act."""

from collections.abc import Callable

from js import document, window
from pyodide.ffi import create_proxy

from app.ui.actions import Intent
from app.ui.guard import Guard
from browser.binding import Element, Event, closest, get_attribute
from browser.focus import Focus
from browser.frames import Callback, frames

_CONTROL = "[data-do]:not(form, input)"
_LONG_PRESS = 800
"""Milliseconds after which a press is taken to bring no click."""


class Pointer:
    def __init__(self, report: Callable[[Intent], None], guard: Guard, focus: Focus) -> None:
        self._report, self._guard, self._focus = report, guard, focus
        self._marked: tuple[Callback, int] | None = None
        """What takes the mark off the pressed card, and the timer that would call it."""
        self._landing = Intent("")
        """When, where and how the last press began. Safari calls every click a mouse click."""

    def listen(self) -> None:
        window.addEventListener("pointerdown", create_proxy(self._land), True)
        window.addEventListener("click", create_proxy(self._click), True)
        window.addEventListener(
            "pointercancel", create_proxy(lambda _event: self._mark(None)), True
        )
        for holder_of_fields in document.querySelectorAll("#setup, #panel"):
            holder_of_fields.addEventListener("mousedown", create_proxy(self._enter_field), True)

    def _land(self, event: Event) -> None:
        pointer, place = event.pointerType, (event.clientX, event.clientY)
        self._landing = Intent("", pointer=pointer, time=event.timeStamp / 1000, place=place)
        self._focus.by_keyboard = False
        if pointer == "touch":
            self._mark(closest(event.target, "[data-play], [data-do=skip]"))

    def _mark(self, element: Element) -> None:
        """A card is marked as soon as a finger lands on it, since browsers delay `:active`.

        The mark stays until the click. Taking it off at the lift would cost a frame in between.
        """
        if self._marked:
            unmark, timer = self._marked
            unmark()
            window.clearTimeout(timer)
        self._marked = None
        if element:
            element.setAttribute("data-pressed", "")
            # A timer of asyncio's would wake Python during the next tap, even once cancelled.
            unmark = element.removeAttribute.bind(element, "data-pressed")
            self._marked = unmark, window.setTimeout(unmark, _LONG_PRESS)

    def _enter_field(self, event: Event) -> None:
        """A field takes the focus, or drops its list down, before there is any click."""
        if not self._guard.is_seen(self._landing):
            event.preventDefault()

    def _click(self, event: Event) -> None:
        self._mark(None)
        action = value = card = ""
        if control := closest(event.target, _CONTROL):
            action, card = get_attribute(control, "data-do"), get_attribute(control, "data-card")
            value = card or get_attribute(control, "data-value") or ""
        # A key and a screen reader click too, with no count of clicks.
        press = (self._landing if event.detail else Intent(""))._replace(action=action, value=value)
        if press.pointer and not self._guard.admits(press):
            event.preventDefault()
            event.stopImmediatePropagation()
        elif action:
            with frames.hurrying(bool(card) and press.pointer == "touch"):
                self._report(press)
