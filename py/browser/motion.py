"""Tells each flying card or trick how far away its pile or taker is. CSS does the flying."""

from pyscript import document

from browser.binding import Element

_FLIGHTS = {"slot": "laid", "pile": "turned", "score": "taken"}
"""By the kind of element that it flies from or to."""


def aim_cards() -> None:
    aims = []
    for flyer in document.querySelectorAll("[data-anchor]:not([data-flight])"):
        anchor = flyer.getAttribute("data-anchor")
        (x, y), (anchor_x, anchor_y) = _centre(flyer), _centre(document.getElementById(anchor))
        aims.append((flyer, _FLIGHTS[anchor.partition("-")[0]], anchor_x - x, anchor_y - y))
    # All the measuring comes first, so the page is laid out once.
    for flyer, flight, dx, dy in aims:
        flyer.style.setProperty("--dx", f"{dx:.0f}px")
        flyer.style.setProperty("--dy", f"{dy:.0f}px")
        flyer.setAttribute("data-flight", flight)


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
