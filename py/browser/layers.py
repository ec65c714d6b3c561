"""Draws the stack's screen and panel, and keeps the covered ones as they were, for Back."""

from typing import NamedTuple

from pyscript import document

from app.ui.scenes import Page, Scene
from browser.binding import Bound, Children, Element
from browser.focus import Focus

_SCROLLERS = '.contents, .home-body, .shortcuts, .choices, [tabindex="0"]'


class Place(NamedTuple):
    """Where the player was on a layer when something covered it."""

    focused: Element
    scrolls: list[tuple[Element, float]]


class Outlet:
    """An element that shows one layer at a time. The others' nodes wait off the page."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._shown: int | None = None
        self._children: dict[int, Children] = {}

    def show(self, layer: int, scene: Scene | None, stack: tuple[int, ...]) -> None:
        if layer != self._shown:
            self._children = {n: each for n, each in self._children.items() if n in stack}
            children = self._children.setdefault(layer, Children(self._element))
            self._element.replaceChildren(*children.nodes)
            self._shown = layer
        self._children[layer].show(scene)


class Layers:
    def __init__(self, focus: Focus) -> None:
        self._focus = focus
        self._screen = Outlet(document.getElementById("screen"))
        self._contents = document.querySelector("#panel > .contents")
        self._panel = Outlet(self._contents)
        self._body = Bound(document.body)
        self._stack: tuple[int, ...] = ()
        self._places: dict[int, Place] = {}
        self._has_tray = False

    def show(self, page: Page) -> None:
        focused = document.activeElement or document.body
        last_top, top = self._stack[-1:], page.layers[-1:]
        if top != last_top and last_top and last_top[0] in page.layers:
            scrolls = [(each, each.scrollTop) for each in document.querySelectorAll(_SCROLLERS)]
            self._places[last_top[0]] = Place(focused, scrolls)
        self._stack = page.layers

        self.show_screen(page)
        self._panel.show(-1 if page.panel is None else top[0], page.panel, page.layers)
        self._body.show(page)

        if top != last_top:
            self._places = {n: place for n, place in self._places.items() if n in page.layers}
            if top and (place := self._places.pop(top[0], None)):
                focused = place.focused
                self._return_to(place)
            elif page.panel is not None:
                self._contents.scrollTop = 0
        tray_button = page.tray is not None and document.querySelector("#tray button")
        if tray_button and not self._has_tray:
            self._focus.move_to(focused := tray_button)
        self._has_tray = bool(tray_button)
        self._focus.restore(focused)

    def show_screen(self, page: Page) -> None:
        self._screen.show(page.screen_layer, page.screen, page.layers)

    def _return_to(self, place: Place) -> None:
        for element, scroll in place.scrolls:
            element.scrollTop = scroll
        self._focus.move_to(place.focused)
