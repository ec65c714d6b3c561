"""Keeps DOM nodes in step with a scene, touching only what changed.

An element says what it shows in `data-bind`, as pairs of `target=field`:

    text=name        its text, with any names and cards of a Phrase drawn as such
    children=seats   for each scene, a copy of the <template> that is named after its class
    kept=hand        the same, but a child that leaves is kept, off the page, for its return
    later=code       the same, but after the next frame, so that no card waits for it
    shown=is_dealer  whether it is there to see
    modal=panel      whether this <dialog> is open
    --place=place    a CSS variable
    ems=name         the CSS variable --ems, which is the text's width in bold
    .value=position  a DOM property
    data-card=code   any other target is an attribute; None and False remove it

A field with "!" before it, as in `shown=!rows`, is true if that field is false or empty.

Every call from Python into the page takes time, so the code here is sparing with them.
"""

import json
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import compress, repeat
from operator import ne
from typing import Any

from pyscript import document, window

from app.felt.cards import inline_card
from app.text.phrases import Name, Phrase, Pictured
from app.ui.actions import name_of
from app.ui.scenes import NameTag, Scene
from browser.frames import frames

Element = Any
Event = Any
Setter = Callable[[Any], None]
Binding = tuple[str, Callable[[Element], Setter], object]
"""A field, how to make its setter, and the value that a new copy of the template shows."""
Plan = list[list[Binding]]
"""The bindings of each bound element of a template."""
_UNKNOWN = object()
_PARTS_OF_A_CARD = ("LaidCard", "Face")
_spares: dict[str, "Bound"] = {}
OPENED = "data-opened"
"""A dialog has this attribute from when it is opened until the game learns that it has closed."""


def _function(method: Any) -> Callable[..., Any]:
    """A DOM method that takes its element first. Looking one up costs as much as calling it."""
    function: Callable[..., Any] = window.Function.prototype.call.bind(method)
    return function


get_attribute = _function(window.Element.prototype.getAttribute)
closest = _function(window.Element.prototype.closest)
select = _function(window.Element.prototype.querySelectorAll)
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
        bindings = [
            (name, bind(each))
            for each, own in zip(elements, plan, strict=True)
            for name, bind, _blank in own
        ]
        self._setters = [setter for _field, setter in bindings]
        self._fields = [field for field, _setter in bindings]
        self._values = [blank for own in plan for _field, _bind, blank in own]

    def show(self, scene: Scene) -> None:
        if scene == self._shown:
            return
        values, old = [*map(getattr, repeat(scene), self._fields)], self._values
        self._shown, self._values = None, [_UNKNOWN] * len(values)  # A setter may fail.
        changes = zip(self._setters, values, strict=True)
        for setter, value in compress(changes, map(ne, values, old)):
            setter(value)
        self._shown, self._values = scene, values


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


class LateChildren:
    """Children that show the latest value once the next frame has been painted."""

    def __init__(self, element: Element) -> None:
        self._children = Children(element)
        self._value: object = None

    def show(self, value: object) -> None:
        self._value = value
        frames.after_next(self._catch_up)

    def _catch_up(self) -> None:
        self._children.show(self._value)


def _instantiate(scene: Scene) -> Bound:
    name = type(scene).__name__
    bound = _spares.pop(name, None) or _blank(name)
    bound.show(scene)
    if name in _PARTS_OF_A_CARD:
        frames.after_next(_make_spares)
    return bound


def _blank(name: str) -> Bound:
    original, plan = _template(name)
    return Bound(_clone(original, True), plan)


def _make_spares() -> None:
    """A blank card is kept ready, so that a tap has only to fill it in."""
    _spares.update({name: _blank(name) for name in _PARTS_OF_A_CARD if name not in _spares})


@cache
def _template(name: str) -> tuple[Element, Plan]:
    """The page holds each template as text, so that only those in use become DOM nodes."""
    template = document.createElement("template")
    template.innerHTML = _template_texts()[name]
    root = document.importNode(template.content.firstElementChild, True)
    return root, _plan(root)


@cache
def _template_texts() -> dict[str, str]:
    return dict(json.loads(document.getElementById("templates").textContent))


def _bound_elements(root: Element) -> list[Element]:
    return [root, *select(root, "[data-bind]")]


def _plan(root: Element) -> Plan:
    bindings = ((get_attribute(each, "data-bind") or "").split() for each in _bound_elements(root))
    return [[_binding(*pair.split("=")) for pair in pairs] for pairs in bindings]


def _binding(target: str, field: str) -> Binding:
    bind = _binder(target)
    if field.startswith("!"):
        return field[1:], lambda element: partial(_set_opposite, bind(element)), _UNKNOWN
    # A template has none of the data attributes that it binds, so None needs no call at first.
    return field, bind, None if target.startswith("data-") or target == "aria-label" else _UNKNOWN


def _set_opposite(setter: Setter, value: object) -> None:
    setter(not value)


def _binder(target: str) -> Callable[[Element], Setter]:
    if target in ("children", "kept"):
        return lambda element: Children(element, keeps=target == "kept").show
    if target == "later":
        return lambda element: LateChildren(element).show
    if target == "text":
        return lambda element: partial(_set_text, element)
    if target == "shown":
        return lambda element: lambda value: setattr(element, "hidden", not value)
    if target == "ems":
        return lambda element: lambda text: element.style.setProperty("--ems", _ems(text))
    if target == "modal":
        return lambda element: partial(_set_open, element)
    if target.startswith("--"):
        return lambda element: partial(element.style.setProperty, target)
    if target.startswith("."):
        return lambda element: partial(setattr, element, target[1:])
    return lambda element: partial(_set_attribute, element, target)


@cache
def _ruler() -> Any:
    ruler = document.createElement("canvas").getContext("2d")
    ruler.font = "600 100px Rubik, system-ui, sans-serif"
    return ruler


@lru_cache(maxsize=200)
def _ems(text: str) -> float:
    """A little is added, since small letters are drawn on whole pixels."""
    return float(_ruler().measureText(text).width) / 100 * 1.04 + 0.1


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
        _set(element, name, "" if value is True else name_of(value) or value)


def _set_open(dialog: Element, scene: Scene | None) -> None:
    """A dialog that the player has just closed stays shut until the game has heard of that."""
    if scene is not None and not (dialog.open or dialog.hasAttribute(OPENED)):
        dialog.showModal()
    elif scene is None and dialog.open:
        dialog.close()
    dialog.toggleAttribute(OPENED, scene is not None)
