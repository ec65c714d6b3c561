"""Keeps the keyboard's focus on something useful while the scene changes under it."""

from pyscript import document, window

from browser.binding import Element

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Focus:
    by_keyboard = False
    """Whether the last input was a key. Only then does a moved focus show its ring."""

    def restore(self, previous: Element) -> None:
        """After a redraw, move the focus on if `previous`, which had it, is of no more use."""
        is_useless = previous.matches("body, :disabled, [hidden] *, .pile:not([data-play])")
        if previous.isConnected and not is_useless:
            return
        if dialog := document.querySelector("dialog[open]"):
            target = None if dialog.contains(document.activeElement) else _first(dialog)
        elif previous.isConnected and previous.matches(".slot"):
            target = _neighbour(previous, 1) or _neighbour(previous, -1)
        else:
            target = document.querySelector("[data-play], #screen [data-continue]")
        if target:
            target.focus(preventScroll=True, focusVisible=self.by_keyboard)


def move_in_hand(slot: Element, key: str) -> None:
    columns = int(window.getComputedStyle(slot).getPropertyValue("--columns"))
    across, down = ARROWS[key]
    if target := _neighbour(slot, across + down * columns):
        target.focus()


def _neighbour(slot: Element, step: int) -> Element:
    """The nearest card in hand, going so many slots at a time and passing over the gaps."""
    sibling = "nextElementSibling" if step > 0 else "previousElementSibling"
    while slot:
        for _ in range(abs(step)):
            slot = slot and getattr(slot, sibling)
        if slot and not slot.disabled:
            return slot
    return None


def _first(dialog: Element) -> Element:
    return dialog.querySelector("[autofocus]") or dialog.querySelector("button")
