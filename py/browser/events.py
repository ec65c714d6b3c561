"""Turns DOM events into intents, with one listener for each kind of event.

An element names its action in `data-do`, and the action's value in `data-value`.
"""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from app.ui.actions import Intent
from app.ui.guard import Guard
from browser.binding import OPENED, Element, Event
from browser.focus import ARROWS, NO_CONTROL, Focus, move_in_hand
from browser.history import History
from browser.pointer import Pointer
from engine.names import cut_name


class ChosenFile:
    def __init__(self, file: Element) -> None:
        self._file, self.size = file, int(file.size)

    async def read(self) -> bytes:
        return bytes((await self._file.arrayBuffer()).to_bytes())


class Events:
    def __init__(
        self, report: Callable[[Intent], None], guard: Guard, focus: Focus, history: History
    ) -> None:
        self._report, self._guard, self._focus, self._history = report, guard, focus, history
        self._pointed = self._key = ""
        self._closing = "close"
        """The action that the next closing of a dialog stands for."""

    def listen(self) -> None:
        Pointer(self._report, self._guard, self._focus).listen()
        listeners = {
            "keydown": self._key_down,
            "keyup": self._key_up,
            "input": self._input,
            "submit": self._submit,
            "cancel": self._dialog_cancelled,
            "hashchange": self._address_changed,
            "popstate": self._went_through_history,
            "visibilitychange": self._visibility_changed,
            "online": lambda _event: self._report(Intent("reconnect")),
            "storage": self.redraw,
            "game:carry": lambda event: self._point_at(event.target.closest(".slot")),
            "game:language": self.redraw,
        }
        # Each call into Python delays a tap, and a phone has nothing to hover with.
        if window.matchMedia("(any-hover: hover)").matches:
            listeners["pointerover"] = self._pointer_over
        for kind, listener in listeners.items():
            window.addEventListener(kind, create_proxy(listener), True)
        # A dialog's "close" event comes a frame late, when a key may have opened the next panel.
        observer = window.MutationObserver.new(create_proxy(self._dialogs_toggled))
        for dialog in document.querySelectorAll("dialog"):
            observer.observe(dialog, attributeFilter=to_js(["open"]))

    def redraw(self, _event: Event = None) -> None:
        self._report(Intent("redraw"))

    def _visibility_changed(self, event: Event) -> None:
        self.redraw(event)
        if not document.hidden:
            self._report(Intent("reconnect"))

    def catch_up(self) -> None:
        """Report what the player did while Python was loading."""
        queued = document.querySelector("[data-queued]")
        opener = document.querySelector(f"#home [data-opens='{document.body.dataset.view}']")
        asked = {"action": opener.dataset.do} if opener else {}
        self._arrive(window.location.hash, form_fields(queued.form, queued) if queued else asked)

    def _arrive(self, fragment: str, form: dict[str, str]) -> None:
        self._report(Intent("arrive", fragment, form=form))
        if document.querySelector("#rules[open]"):  # The game waits while they are being read.
            self._report(Intent("rules"))

    def _key_down(self, event: Event) -> None:
        """A key acts only on a control that had the focus before it was pressed."""
        key, target = getattr(event, "key", ""), event.target
        self._key, self._focus.by_keyboard = key, True
        self._guard.note_other_input()
        is_press = key in ("Enter", " ")
        is_held = is_press and event.repeat and target.matches(f"button, {NO_CONTROL}")
        press = Intent(target.getAttribute("data-do") or "", time=event.timeStamp / 1000)
        if (is_press and not self._guard.admits_key(press)) or is_held:
            event.preventDefault()
        elif key in ARROWS and target.matches(".slot"):
            event.preventDefault()
            move_in_hand(target, key)
        elif is_press and target.matches(f"{NO_CONTROL}, #screen [type=range]"):
            event.preventDefault()
            self._report(Intent("skip"))
        elif key == "Escape" and not target.closest("dialog"):
            self._report(Intent("escape"))
        elif key in ARROWS and target.matches(NO_CONTROL):
            event.preventDefault()
            self.redraw()

    def _key_up(self, event: Event) -> None:
        self._key = ""
        self._point_at(event.target.closest(".slot"))

    def _pointer_over(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._point_at(event.target.closest(".slot"))

    def _point_at(self, slot: Element) -> None:
        code = (slot and slot.getAttribute("data-card")) or ""
        if code != self._pointed:
            self._pointed = code
            self._report(Intent("point", code))

    def _input(self, event: Event) -> None:
        field = event.target
        if field.matches("[data-name]") and (name := cut_name(field.value)) != field.value:
            field.value = name  # The browser's own `maxlength` would cut a flag in half.
        if field.matches("[type=file]"):
            for file in list(field.files):
                self._report(Intent(field.dataset.do, file=ChosenFile(file)))
            field.value = ""  # So that the same file can be chosen again.
        elif field.matches("input[data-do]"):
            self._report(Intent(field.dataset.do, field.value, form={field.name: field.value}))
        elif field.closest("#setup-form"):
            self._report(Intent("edit_setup"))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        fields = form_fields(event.target, event.submitter)
        self._report(Intent(fields["action"], form=fields))

    def _dialog_cancelled(self, event: Event) -> None:
        """Escape closes every panel. Android's Back cancels a dialog too, and closes only one."""
        if self._key != "Escape" and event.target.matches("dialog"):
            self._closing = "back"

    def _dialogs_toggled(self, changes: Event, _observer: object) -> None:
        """Report a dialog that the player has closed. The game knows of those that it closes."""
        dialog = changes.at(-1).target
        is_known = dialog.matches(f"#panel:not([{OPENED}])")
        dialog.toggleAttribute(OPENED, dialog.open)
        action, self._closing = self._closing, "close"
        if not (is_known or document.querySelector("dialog[open]")):
            self._report(Intent(action))

    def _address_changed(self, event: Event) -> None:
        if self._history.claim_new_entry():
            self._arrive("#" + event.newURL.partition("#")[2], {})

    def _went_through_history(self, _event: Event) -> None:
        self._guard.note_other_input()
        match self._history.follow():
            case "back" if document.querySelector("#rules[open]"):
                self._closing = "back"
                document.getElementById("rules").close()
            case "back":
                self._report(Intent("back"))
            case "forward":
                self._report(Intent("redraw"))


def form_fields(form: Element, submitter: Element = None) -> dict[str, str]:
    """The field "action" is the form's `data-do`, unless the button has a `data-submit`."""
    action = (submitter and submitter.getAttribute("data-submit")) or form.getAttribute("data-do")
    return dict(map(tuple, window.FormData.new(form, submitter).entries()), action=action)
