"""Keeps DOM nodes in step with a scene, touching only what changed.

An element says what it shows in `data-bind`, as pairs of `target=field`:

    text=name        its text
    slot=seats       its children: for each scene, a copy of the <template> named after its class
    shown=is_dealer  whether it is there to see
    modal=panel      whether this <dialog> is open
    --place=place    a CSS variable
    .value=position  a DOM property
    data-card=code   any other target is an attribute; None and False remove it
"""

from functools import cache
from typing import Any

from pyscript import document

from app.scenes.page import Scene

Element = Any


class Bound:
    """One element and its descendants, bound to one scene."""

    def __init__(self, root: Element, pairs: list[list[tuple[str, str]]] | None = None) -> None:
        self.root = root
        self._scene: Scene | None = None
        elements = _bound_elements(root)
        self._bindings = [
            (Slot(element) if target == "slot" else element, target, field)
            for element, own in zip(elements, pairs or map(_pairs, elements), strict=True)
            for target, field in own
        ]

    def show(self, scene: Scene) -> None:
        old, self._scene = self._scene, scene
        if scene == old:
            return
        for subject, target, field in self._bindings:
            value = getattr(scene, field)
            if old is None or value != getattr(old, field):
                _apply(subject, target, value)


class Slot:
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


def _apply(subject: Any, target: str, value: object) -> None:
    if target == "slot":
        subject.show(value)
    elif target == "text":
        subject.textContent = str(value)
    elif target == "shown":
        subject.hidden = not value
    elif target == "modal":
        _set_open(subject, value is not None)
    elif target.startswith("--"):
        subject.style.setProperty(target, str(value))
    elif target.startswith("."):
        setattr(subject, target[1:], value)
    elif target.startswith("aria-") and isinstance(value, bool):
        subject.setAttribute(target, str(value).lower())
    elif value is None or value is False:
        subject.removeAttribute(target)
    else:
        subject.setAttribute(target, "" if value is True else str(value))


def _set_open(dialog: Element, wanted: bool) -> None:
    if wanted and not dialog.open:
        dialog.showModal()
    elif dialog.open and not wanted:
        dialog.close()
