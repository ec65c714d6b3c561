"""Fingers and mice: marks a press at once, and reports it if the guard lets it act."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy

from app.ui.actions import Intent
from app.ui.guard import Guard
from browser.binding import Element, Event, closest, get_attribute
from browser.focus import Focus
from browser.frames import Callback

_CONTROL = "[data-do]:not(form, input)"
_LONG_PRESS = 800
"""Milliseconds after which a press is taken to bring no click."""


class Pointer:
    def __init__(self, report: Callable[[Intent], None], guard: Guard, focus: Focus) -> None:
        self._report, self._guard, self._focus = report, guard, focus
        self._marked: tuple[Callback, int] | None = None
        """What takes the mark off the pressed card, and the timer that would call it."""
        self._tap: Intent | None = None
        """The press that the finger on a card will make when it lifts."""
        self._landing = Intent("")
        """When, where and how the last press began. Safari calls every click a mouse click."""

    def listen(self) -> None:
        listeners = {
            "pointerdown": self._land,
            "pointercancel": lambda _event: self._mark(None),
            "touchend": self._lift,
            "click": self._click,
            "game:drop": self._drop,
        }
        for kind, listener in listeners.items():
            window.addEventListener(kind, create_proxy(listener), True)
        for holder_of_fields in document.querySelectorAll("#home, #setup, #panel"):
            holder_of_fields.addEventListener("mousedown", create_proxy(self._enter_field), True)

    def _land(self, event: Event) -> None:
        pointer, place = event.pointerType, (event.clientX, event.clientY)
        self._landing = Intent("", pointer=pointer, time=event.timeStamp / 1000, place=place)
        self._focus.by_keyboard = False
        if pointer == "touch":
            card = closest(event.target, "[data-play]")
            self._mark(card or closest(event.target, "[data-do=skip]"))
            self._tap = _press_on(card, self._landing) if card else None

    def _mark(self, element: Element) -> None:
        """A card is marked as soon as a finger lands on it, since browsers delay `:active`.

        The mark stays until the press acts, since taking it off sooner would cost a frame.
        """
        if self._marked:
            unmark, timer = self._marked
            unmark()
            window.clearTimeout(timer)
        self._marked = self._tap = None
        if element:
            element.setAttribute("data-pressed", "")
            # A timer of asyncio's would wake Python during the next tap, even once cancelled.
            unmark = element.removeAttribute.bind(element, "data-pressed")
            self._marked = unmark, window.setTimeout(unmark, _LONG_PRESS)

    def _enter_field(self, event: Event) -> None:
        """A field takes the focus, or drops its list down, before there is any click."""
        if not self._guard.is_seen(self._landing):
            event.preventDefault()

    def _lift(self, event: Event) -> None:
        """A tap on a card acts as the finger lifts, since the browser would take a while to click.

        A finger that has slid away is making a drag, and `static/js/drag.js` keeps its lift.
        """
        if self._tap and event.cancelable:
            event.preventDefault()  # No click follows.
            self._press(event, self._tap)

    def _drop(self, event: Event) -> None:
        """A drag has carried a card to the trick."""
        self._press(event, _press_on(event.target, self._landing._replace(pointer="drag")))

    def _click(self, event: Event) -> None:
        # A key and a screen reader click too, with no count of clicks.
        landing = self._landing if event.detail else Intent("")
        self._press(event, _press_on(closest(event.target, _CONTROL), landing))

    def _press(self, event: Event, press: Intent) -> None:
        self._mark(None)
        if press.pointer and not self._guard.admits(press):
            event.preventDefault()
            event.stopImmediatePropagation()
        elif press.action:
            self._report(press)


def _press_on(control: Element, landing: Intent) -> Intent:
    if not control:
        return landing
    value = get_attribute(control, "data-card") or get_attribute(control, "data-value") or ""
    return landing._replace(action=get_attribute(control, "data-do"), value=value)
