"""Tells each flying card how far away its pile or taker is. CSS does the flying."""

from pyscript import document

from browser.binding import Element

_UNAIMED = "[data-anchor]:not([data-flight]), [data-look=taken][data-flight=laid]"


def aim_cards() -> None:
    aims = []
    for card in document.querySelectorAll(_UNAIMED):
        flight = "taken" if card.dataset.look == "taken" else "laid"
        if anchor := document.getElementById(card.dataset.anchor):
            (x, y), (anchor_x, anchor_y) = _centre(card), _centre(anchor)
            aims.append((card, flight, anchor_x - x, anchor_y - y))
    # All the measuring comes first, so the page is laid out once.
    for card, flight, dx, dy in aims:
        card.style.setProperty("--dx", f"{dx:.0f}px")
        card.style.setProperty("--dy", f"{dy:.0f}px")
        card.setAttribute("data-flight", flight)


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
