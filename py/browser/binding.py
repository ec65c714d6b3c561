"""Keeps DOM nodes in step with a scene, touching only what changed.

An element says what it shows in `data-bind`, as pairs of `target=field`:

    text=name        its text
    children=seats   for each scene, a copy of the <template> named after its class
    shown=is_dealer  whether it is there to see
    modal=panel      whether this <dialog> is open
    --place=place    a CSS variable
    .value=position  a DOM property
    data-card=code   any other target is an attribute; None and False remove it
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyscript import document

from app.ui.scenes import Scene

Element = Any
Setter = Callable[[Any], None]


class Bound:
    """One element and its descendants, bound to one scene."""

    def __init__(self, root: Element, pairs: list[list[tuple[str, str]]] | None = None) -> None:
        self.root = root
        self._scene: Scene | None = None
        elements = _bound_elements(root)
        self._bindings = [
            (field, _setter(element, target))
            for element, own in zip(elements, pairs or map(_pairs, elements), strict=True)
            for target, field in own
        ]

    def show(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        if scene == old:
            return
        for field, setter in self._bindings:
            value = getattr(scene, field)
            if old is None or value != getattr(old, field):
                setter(value)


class Children:
    """An element whose children follow a scene, a tuple of scenes, or None."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._children: dict[tuple[type, object], Bound] = {}

    def show(self, value: Any) -> None:
        scenes = (value,) if hasattr(value, "_fields") else value or ()
        wanted = {(type(s), getattr(s, "key", n)): s for n, s in enumerate(scenes)}
        old = self._children
        for key in old.keys() - wanted.keys():
            old.pop(key).root.remove()

        # Moving a node restarts its animation, so the ones that are in order stay put.
        self._children = {}
        for key, scene in wanted.items():
            following = next(iter(old.values()), None)
            child = old.pop(key, None) or _instantiate(type(scene).__name__)
            child.show(scene)
            if following is None:
                self._element.append(child.root)
            elif child is not following:
                following.root.before(child.root)
            self._children[key] = child


def _instantiate(name: str) -> Bound:
    original, pairs = _template(name)
    return Bound(original.cloneNode(True), pairs)


@cache
def _template(name: str) -> tuple[Element, list[list[tuple[str, str]]]]:
    root = document.importNode(document.getElementById(name).content.firstElementChild, True)
    return root, [_pairs(element) for element in _bound_elements(root)]


def _bound_elements(root: Element) -> list[Element]:
    return [root, *root.querySelectorAll("[data-bind]")]


def _pairs(element: Element) -> list[tuple[str, str]]:
    pairs = (pair.partition("=") for pair in (element.getAttribute("data-bind") or "").split())
    return [(target, field) for target, _, field in pairs]


def _setter(element: Element, target: str) -> Setter:
    if target == "children":
        return Children(element).show
    if target == "text":
        return partial(setattr, element, "textContent")
    if target == "shown":
        return lambda value: setattr(element, "hidden", not value)
    if target == "modal":
        return partial(_set_open, element)
    if target.startswith("--"):
        return partial(element.style.setProperty, target)
    if target.startswith("."):
        return partial(setattr, element, target[1:])
    return _attribute_setter(element, target)


def _attribute_setter(element: Element, name: str) -> Setter:
    set_attribute = element.setAttribute  # Looking a method up costs more than calling it.

    def apply(value: object) -> None:
        if name.startswith("aria-") and isinstance(value, bool):
            set_attribute(name, str(value).lower())
        elif value is None or value is False:
            element.removeAttribute(name)
        else:
            set_attribute(name, "" if value is True else value)

    return apply


def _set_open(dialog: Element, scene: Scene | None) -> None:
    if scene is not None and not dialog.open:
        dialog.showModal()
    elif scene is None and dialog.open:
        dialog.close()
