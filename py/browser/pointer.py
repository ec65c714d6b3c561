"""Fingers and mice: marks a press at once, and reports it if the guard lets it act."""

import asyncio
from collections.abc import Callable

from js import document, window
from pyodide.ffi import create_proxy

from app.ui.actions import Intent
from app.ui.guard import Guard
from browser.binding import Element, Event, closest, get_attribute
from browser.focus import Focus
from browser.frames import frames

_CONTROL = "[data-do]:not(form, input)"
_LONG_PRESS = 0.8
"""Seconds after which a press is taken to bring no click."""


class Pointer:
    def __init__(self, report: Callable[[Intent], None], guard: Guard, focus: Focus) -> None:
        self._report, self._guard, self._focus = report, guard, focus
        self._marked: tuple[Element, asyncio.TimerHandle] | None = None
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
            marked, timer = self._marked
            marked.removeAttribute("data-pressed")
            timer.cancel()
        self._marked = None
        if element:
            element.setAttribute("data-pressed", "")
            self._marked = (
                element,
                asyncio.get_event_loop().call_later(_LONG_PRESS, self._mark, None),
            )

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
