"""Keeps the keyboard's focus on something useful while the scene changes under it."""

from contextlib import suppress

from pyscript import document

from app.device import StorageError, Store
from browser.binding import Element

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
NO_CONTROL = "body:not([data-state=setup]), [data-hand]"

_USELESS = (
    "body, [data-hand], :disabled, [hidden] *, [inert] *, .pile:not([data-play]),"
    "body:not([data-view=home]) #home *, body:not([data-view=setup]) #setup *,"
    "body:not([data-view=guide]) #guide *, main:has(~ #panel[open]) *"
)
_NEXT_STEP = "[data-play], #screen .primary[data-continue]"
_KEYBOARD = "keyboard"


class Focus:
    def __init__(self, tab_store: Store) -> None:
        self._tab_store = tab_store
        self._by_keyboard = tab_store.get(_KEYBOARD) == "yes"

    @property
    def by_keyboard(self) -> bool:
        """Whether this tab's last input was a key. Only then does a moved focus show its ring."""
        return self._by_keyboard

    @by_keyboard.setter
    def by_keyboard(self, by_keyboard: bool) -> None:
        if by_keyboard != self._by_keyboard:
            self._by_keyboard = by_keyboard
            with suppress(StorageError):
                self._tab_store.set(_KEYBOARD, "yes" if by_keyboard else "no")

    def restore(self, previous: Element) -> None:
        """After a redraw, move the focus on if `previous`, which had it, is of no more use."""
        if previous.isConnected and not previous.matches(_USELESS):
            return
        if dialog := document.querySelector("dialog[open]"):
            target = _entrance(dialog)
        elif previous.matches("#home [data-draft]"):  # Python has started during the typing.
            target = document.querySelector("#screen [data-draft]")
        elif entrance := document.querySelector("#screen [data-entrance]"):
            target = entrance
        elif not self.by_keyboard:
            # With no ring on it, a card would be laid by an Enter that never chose it.
            target = document.querySelector(f"[data-hand], {_NEXT_STEP}")
        elif previous.isConnected and previous.matches("[data-hand] .slot"):
            target = _beside(previous, 1) or _beside(previous, -1)
        else:
            target = document.querySelector(_NEXT_STEP)
        if target:
            self.move_to(target)

    def move_to(self, target: Element) -> None:
        target.focus(preventScroll=True, focusVisible=self.by_keyboard)


def move_in_hand(slot: Element, key: str) -> None:
    across, down = ARROWS[key]
    if target := _beside(slot, across) if across else _in_next_row(slot, down):
        target.focus()


def _beside(slot: Element, step: int) -> Element:
    """The next card in hand or the one before, passing over the places of those that have gone."""
    slots = list(slot.closest("[data-hand]").querySelectorAll(".slot"))[::step]
    return next((each for each in slots[slots.index(slot) + 1 :] if not each.disabled), None)


def _in_next_row(slot: Element, step: int) -> Element:
    """The nearest card below, or above. One in the same column counts as nearer."""
    own, cards = slot.getBoundingClientRect(), []
    for card in slot.closest("[data-hand]").querySelectorAll(".slot:enabled"):
        box = card.getBoundingClientRect()
        if (distance := (box.y - own.y) * step) > min(own.height, box.height) / 2:
            cards.append((distance + 3 * abs(box.x - own.x), card))
    return min(cards, key=lambda each: each[0])[1] if cards else None


def _entrance(dialog: Element) -> Element:
    """The browser misses `autofocus` when one panel follows another in the open dialog."""
    field = dialog.querySelector("[autofocus]")
    has_focus = dialog.contains(document.activeElement)
    return field if field or has_focus else dialog.querySelector("button")
