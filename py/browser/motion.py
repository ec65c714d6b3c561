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
        (x, y), (anchor_x, anchor_y) = _centre(flyer), _centre(anchor)
        aims.append((flyer, anchor_x - x, anchor_y - y))
    # All the measuring comes first, so the page is laid out once.
    for flyer, dx, dy in aims:
        set_variable = flyer.style.setProperty
        set_variable("--dx", f"{dx:.0f}px")
        set_variable("--dy", f"{dy:.0f}px")
        flyer.setAttribute("data-flight", "")


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
