"""Turns DOM events into intents, with one listener for each kind of event.

An element names its action in `data-do`, and the action's value in `data-value`.
"""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from app.ui.actions import Action, Intent
from browser.binding import Element
from browser.files import ChosenFile
from browser.focus import ARROWS, Focus, move_in_hand

Event = Any

BIG_SCREEN = window.matchMedia("(min-width: 1000px) and (min-height: 700px)")  # As in the styles.

_SLIPS = {
    (Action.CONTINUE, Action.LAY),
    (Action.START, Action.LAY),
    (Action.SKIP, Action.CONTINUE),
    (Action.LAY, Action.CONTINUE),
}
"""Double clicks whose second half lands on something that the first half has just uncovered."""


class Events:
    def __init__(self, report: Callable[[Intent], None], focus: Focus) -> None:
        self._focus = focus
        self._report = report
        self._pressed: Element = None
        self._pointer = ""
        self._last_action = ""
        self._pointed = ""

    def listen(self) -> None:
        listeners = {
            "pointerdown": self._pointer_down,
            "pointercancel": lambda _event: self._mark_press(None),
            "click": self._click,
            "keydown": self._key_down,
            "keyup": lambda event: self._point_at(event.target.closest(".slot")),
            "input": self._input,
            "submit": self._submit,
            "close": self._dialog_closed,
            "hashchange": self._address_changed,
            "game:language": self._redraw,
        }
        # Each call into Python delays a tap, and a phone has nothing to hover with.
        if window.matchMedia("(any-hover: hover)").matches:
            listeners["pointerover"] = self._pointer_over
        for kind, listener in listeners.items():
            window.addEventListener(kind, create_proxy(listener), True)
        BIG_SCREEN.addEventListener("change", create_proxy(self._redraw))

    def _redraw(self, _event: Event) -> None:
        self._report(Intent(Action.REDRAW))

    def catch_up(self) -> None:
        """Report what the player did while Python was loading."""
        queued = document.querySelector("form[data-queued]")
        self._arrive(window.location.hash, _fields(queued) if queued else {})

    def _arrive(self, fragment: str, form: dict[str, str]) -> None:
        self._report(Intent(Action.ARRIVE, fragment, form=form))
        if document.querySelector("#rules[open]"):  # The game waits while they are being read.
            self._report(Intent(Action.RULES))

    def _pointer_down(self, event: Event) -> None:
        # Safari calls every click a mouse click, so the kind of pointer is noted here.
        self._pointer = event.pointerType
        self._focus.by_keyboard = False
        if self._pointer == "touch":
            self._mark_press(event.target.closest("[data-play], [data-do=skip]"))

    def _mark_press(self, element: Element) -> None:
        """A card is marked as soon as a finger lands on it; browsers delay `:active`."""
        if self._pressed:
            self._pressed.removeAttribute("data-pressed")
        self._pressed = element
        if element:
            element.setAttribute("data-pressed", "")

    def _click(self, event: Event) -> None:
        self._mark_press(None)
        element = event.target.closest("[data-do]:not(form, input)")
        if not element:
            return
        action, previous = element.getAttribute("data-do"), self._last_action
        self._last_action = action
        if event.detail > 1 and (previous, action) in _SLIPS:
            return
        pointer = self._pointer if event.detail else ""
        value = element.getAttribute("data-value") or element.getAttribute("data-card") or ""
        self._report(Intent(action, value, pointer, event.timeStamp / 1000))

    def _key_down(self, event: Event) -> None:
        key, target = getattr(event, "key", ""), event.target
        self._focus.by_keyboard = True
        if key in ("Enter", " ") and target.matches("body, button"):
            if event.repeat:
                event.preventDefault()
            elif target.matches("body"):
                self._report(Intent(Action.SKIP))
        elif key in ARROWS and target.matches(".slot"):
            event.preventDefault()
            move_in_hand(target, key)

    def _pointer_over(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._point_at(event.target.closest(".slot"))

    def _point_at(self, slot: Element) -> None:
        code = (slot and slot.getAttribute("data-card")) or ""
        if code != self._pointed:
            self._pointed = code
            self._report(Intent(Action.POINT, code))

    def _input(self, event: Event) -> None:
        field = event.target
        if field.matches("[type=file]"):
            for file in list(field.files):
                self._report(Intent(field.dataset.do, file=ChosenFile(file)))
            field.value = ""  # So that the same file can be chosen again.
        elif field.matches("input[data-do]"):
            self._report(Intent(field.dataset.do, field.value))
        elif field.closest("#setup-form"):
            self._report(Intent(Action.EDIT_SETUP))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self._last_action = event.target.dataset.do
        self._report(Intent(self._last_action, form=_fields(event.target)))

    def _dialog_closed(self, _event: Event) -> None:
        if not document.querySelector("dialog[open]"):
            self._report(Intent(Action.CLOSE))

    def _address_changed(self, event: Event) -> None:
        self._arrive("#" + event.newURL.partition("#")[2], {})


def _fields(form: Element) -> dict[str, str]:
    return dict(map(tuple, window.FormData.new(form).entries()))
