"""Keeps DOM nodes in step with a scene, touching only what changed.

An element says what it shows in `data-bind`, as pairs of `target=field`:

    text=name        its text, with any names and cards of a Phrase drawn as such
    children=seats   for each scene, a copy of the <template> that is named after its class
    kept=hand        the same, but a child that leaves is kept, off the page, for its return
    later=tracker    the same, but a moment after the rest, so that no card waits for it
    shown=is_dealer  whether it is there to see
    modal=panel      whether this <dialog> is open
    --place=place    a CSS variable
    letters=name     the CSS variable --letters, which is the text's length
    .value=position  a DOM property
    data-card=code   any other target is an attribute; None and False remove it

A field with "!" before it, as in `shown=!rows`, is true if that field is false or empty.

Every call from Python into the page takes time, so the code here is sparing with them.
"""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pyscript import document, window

from app.felt.cards import inline_card
from app.text.phrases import Name, Phrase, Pictured
from app.ui.scenes import NameTag, Scene

Element = Any
Event = Any
Setter = Callable[[Any], None]
Plan = list[list[tuple[str, Callable[[Element], Setter]]]]
"""For each bound element of a template: its fields, and how to make a setter for each."""

_SECONDS_LATER = 0.05


def _function(method: Any) -> Callable[..., Any]:
    """A DOM method that takes its element first. Looking one up costs as much as calling it."""
    function: Callable[..., Any] = window.Function.prototype.call.bind(method)
    return function


_get = _function(window.Element.prototype.getAttribute)
_select = _function(window.Element.prototype.querySelectorAll)
_set = _function(window.Element.prototype.setAttribute)
_remove = _function(window.Element.prototype.removeAttribute)
_clone = _function(window.Node.prototype.cloneNode)
_append = _function(window.Element.prototype.append)


class Bound:
    """One element and its descendants, bound to one scene."""

    def __init__(self, root: Element, plan: Plan | None = None) -> None:
        self.root = root
        self._shown: Scene | None = None
        plan = plan or _plan(root)
        elements = [root] if len(plan) == 1 else _bound_elements(root)
        self._bindings = [
            (field, bind(element))
            for element, own in zip(elements, plan, strict=True)
            for field, bind in own
        ]

    def show(self, scene: Scene) -> None:
        if scene == self._shown:
            return
        old, self._shown = self._shown, None  # If a setter fails, the next call sets everything.
        for field, setter in self._bindings:
            value = getattr(scene, field)
            if old is None or value != getattr(old, field):
                setter(value)
        self._shown = scene


class Children:
    """An element whose children follow a scene, a tuple of scenes, or None."""

    def __init__(self, element: Element, keeps: bool = False) -> None:
        self._element, self._keeps = element, keeps
        self._children: dict[tuple[type, object], Bound] = {}
        self._kept: dict[tuple[type, object], Bound] = {}

    @property
    def nodes(self) -> list[Element]:
        return [child.root for child in self._children.values()]

    def show(self, value: Any) -> None:
        scenes = value if type(value) is tuple else () if value is None else (value,)
        keys = [(type(s), s.key if "key" in s._fields else n) for n, s in enumerate(scenes)]
        if keys != list(self._children):
            self._arrange(dict(zip(keys, scenes, strict=True)))
        for key, scene in zip(keys, scenes, strict=True):
            self._children[key].show(scene)

    def _arrange(self, wanted: dict[tuple[type, object], Scene]) -> None:
        old = self._children
        new = {
            key: self._kept.pop(key) if key in self._kept else _instantiate(scene)
            for key, scene in wanted.items()
            if key not in old
        }
        for key in old.keys() - wanted.keys():
            child = old.pop(key)
            child.root.remove()
            if self._keeps:
                self._kept[key] = child

        # Moving a node restarts its animation, so the ones that are in order stay put.
        self._children, last = {}, []
        for key in wanted:
            following = next(iter(old.values()), None)
            child = self._children[key] = old.pop(key) if key in old else new[key]
            if following is None:
                last.append(child.root)
            elif child is not following:
                following.root.before(child.root)
        if last:
            _append(self._element, *last)


def _instantiate(scene: Scene) -> Bound:
    original, plan = _template(type(scene).__name__)
    bound = Bound(_clone(original, True), plan)
    bound.show(scene)
    return bound


@cache
def _template(name: str) -> tuple[Element, Plan]:
    root = document.importNode(document.getElementById(name).content.firstElementChild, True)
    return root, _plan(root)


def _bound_elements(root: Element) -> list[Element]:
    return [root, *_select(root, "[data-bind]")]


def _plan(root: Element) -> Plan:
    plan = []
    for element in _bound_elements(root):
        pairs = (pair.partition("=") for pair in (_get(element, "data-bind") or "").split())
        plan.append(
            [(field.lstrip("!"), _field_binder(target, field)) for target, _, field in pairs]
        )
    return plan


def _field_binder(target: str, field: str) -> Callable[[Element], Setter]:
    bind = _binder(target)
    if field.startswith("!"):
        return lambda element: partial(_set_opposite, bind(element))
    return bind


def _set_opposite(setter: Setter, value: object) -> None:
    setter(not value)


def _binder(target: str) -> Callable[[Element], Setter]:
    if target in ("children", "kept"):
        return lambda element: Children(element, keeps=target == "kept").show
    if target == "later":
        return lambda element: partial(_show_later, Children(element))
    if target == "text":
        return lambda element: partial(_set_text, element)
    if target == "shown":
        return lambda element: lambda value: setattr(element, "hidden", not value)
    if target == "letters":
        return lambda element: lambda text: element.style.setProperty("--letters", len(text))
    if target == "modal":
        return lambda element: partial(_set_open, element)
    if target.startswith("--"):
        return lambda element: partial(element.style.setProperty, target)
    if target.startswith("."):
        return lambda element: partial(setattr, element, target[1:])
    return lambda element: partial(_set_attribute, element, target)


def _show_later(children: Children, value: object) -> None:
    asyncio.get_event_loop().call_later(_SECONDS_LATER, children.show, value)


def _set_text(element: Element, text: object) -> None:
    if isinstance(text, Phrase) and any(type(part) is not str for part in text.parts):
        element.replaceChildren(*map(_node, text.parts))
    else:
        element.textContent = text


def _node(part: str) -> Element:
    if isinstance(part, Pictured):
        return _instantiate(inline_card(part.card)).root
    return _instantiate(NameTag(part)).root if isinstance(part, Name) else part


def _set_attribute(element: Element, name: str, value: object) -> None:
    if isinstance(value, bool) and name.startswith("aria-"):
        _set(element, name, str(value).lower())
    elif value is None or value is False:
        _remove(element, name)
    else:
        _set(element, name, "" if value is True else value)


def _set_open(dialog: Element, scene: Scene | None) -> None:
    if scene is not None and not dialog.open:
        dialog.showModal()
    elif scene is None and dialog.open:
        dialog.close()
