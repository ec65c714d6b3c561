"""Fingers and mice: marks a press at once, and reports it if the guard lets it act."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy

from app.ui.actions import Intent
from app.ui.guard import Guard
from browser.binding import Element, Event
from browser.focus import Focus

_CONTROL = "[data-do]:not(form, input)"


class Pointer:
    def __init__(self, report: Callable[[Intent], None], guard: Guard, focus: Focus) -> None:
        self._report, self._guard, self._focus = report, guard, focus
        self._marked: Element = None
        self._landing = Intent("")
        """When, where and how the last press began. Safari calls every click a mouse click."""

    def listen(self) -> None:
        window.addEventListener("pointerdown", create_proxy(self._land), True)
        window.addEventListener("click", create_proxy(self._click), True)
        lift = create_proxy(lambda _event: self._mark(None))
        for kind in ("pointerup", "pointercancel", "contextmenu"):
            window.addEventListener(kind, lift, True)
        for holder_of_fields in document.querySelectorAll("#setup, #panel"):
            holder_of_fields.addEventListener("mousedown", create_proxy(self._enter_field), True)

    def _land(self, event: Event) -> None:
        pointer, place = event.pointerType, (event.clientX, event.clientY)
        self._landing = Intent("", pointer=pointer, time=event.timeStamp / 1000, place=place)
        self._focus.by_keyboard = False
        if pointer == "touch":
            self._mark(event.target.closest("[data-play], [data-do=skip]"))

    def _mark(self, element: Element) -> None:
        """A card is marked as soon as a finger lands on it; browsers delay `:active`."""
        if self._marked:
            self._marked.removeAttribute("data-pressed")
        self._marked = element
        if element:
            element.setAttribute("data-pressed", "")

    def _enter_field(self, event: Event) -> None:
        """A field takes the focus, or drops its list down, before there is any click."""
        if not self._guard.is_seen(self._landing):
            event.preventDefault()

    def _click(self, event: Event) -> None:
        action = value = ""
        if control := event.target.closest(_CONTROL):
            action = control.getAttribute("data-do")
            value = control.getAttribute("data-value") or control.getAttribute("data-card") or ""
        # A key and a screen reader click too, with no count of clicks.
        press = (self._landing if event.detail else Intent(""))._replace(action=action, value=value)
        if press.pointer and not self._guard.admits(press):
            event.preventDefault()
            event.stopImmediatePropagation()
        elif action:
            self._report(press)
