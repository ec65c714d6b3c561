"""Tells each flying card or trick how far away its pile or taker is. CSS does the flying."""

from pyscript import document

from browser.binding import Element, get_attribute, select
from browser.frames import frames

_screen = document.getElementById("screen")


def aim_cards() -> None:
    """A previewed card is aimed after the frame, so that neither of its two taps waits for that."""
    _aim(":not([data-look=ghost])")
    frames.after_next(_aim)


def _aim(condition: str = "") -> None:
    aims = []
    for flyer in select(_screen, "[data-anchor]:not([data-flight])" + condition):
        anchor = document.getElementById(get_attribute(flyer, "data-anchor"))
        (x, y, width), (anchor_x, anchor_y, anchor_width) = _place(flyer), _place(anchor)
        offset = f"--dx: {anchor_x - x:.0f}px; --dy: {anchor_y - y:.0f}px"
        aims.append((flyer, f"{offset}; --start: {anchor_width / max(width, 1):.2f}"))
    # All the measuring comes first, so the page is laid out once.
    for flyer, variables in aims:
        flyer.style.cssText += variables
        flyer.setAttribute("data-flight", "")


def _place(element: Element) -> tuple[float, float, float]:
    """Its centre and its width."""
    box = element.getBoundingClientRect()
    width = box.width
    return box.x + width / 2, box.y + box.height / 2, width
