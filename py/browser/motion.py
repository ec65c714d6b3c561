"""Tells each flying card or trick how far away its pile or taker is. CSS does the flying."""

from pyscript import document

from browser.binding import Element


def aim_cards() -> None:
    aims = []
    for flyer in document.querySelectorAll("[data-anchor]:not([data-flight])"):
        anchor = document.getElementById(flyer.getAttribute("data-anchor"))
        (x, y), (anchor_x, anchor_y) = _centre(flyer), _centre(anchor)
        aims.append((flyer, anchor_x - x, anchor_y - y))
    # All the measuring comes first, so the page is laid out once.
    for flyer, dx, dy in aims:
        flyer.style.setProperty("--dx", f"{dx:.0f}px")
        flyer.style.setProperty("--dy", f"{dy:.0f}px")
        flyer.setAttribute("data-flight", "")


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
