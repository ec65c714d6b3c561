"""Checks that the page and the Python agree on the names of scenes, fields, actions and styles."""

import ast
import sys
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from importlib import import_module
from inspect import get_annotations
from types import ModuleType
from typing import get_args

from app.controller import Controller
from app.features import FEATURES
from app.link_router import LinkRouter
from app.screens.home import HomeScreen
from app.ui.actions import PAGE_EVENTS, name_of
from app.ui.components import Component
from app.ui.scenes import Page
from tools.paths import SOURCE
from tools.site.styles import style_mistakes

EVERYWHERE: list[type[Component]] = [Controller, LinkRouter, *(f.load() for f in FEATURES)]
"""These components' actions work on every screen."""


class Markup(HTMLParser):
    """The names that a page uses, each with the template that it stands in."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._template = Page.__name__
        self.templates = [Page.__name__]
        self.actions: list[tuple[str, str]] = []
        self.bindings: list[tuple[str, str]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "template" and "id" in attributes:
            self._template = attributes["id"]
            self.templates.append(self._template)
        for name in attributes.keys() & {"data-do", "data-submit"}:
            self.actions.append((self._template, attributes[name]))
        self.bindings += [
            (self._template, pair) for pair in attributes.get("data-bind", "").split()
        ]

    def handle_endtag(self, tag: str) -> None:
        if tag == "template":
            self._template = Page.__name__


def app_modules() -> list[ModuleType]:
    paths = (path.relative_to(SOURCE).with_suffix("") for path in SOURCE.glob("app/**/*.py"))
    return [import_module(".".join(path.parts).removesuffix(".__init__")) for path in sorted(paths)]


def app_classes() -> list[type]:
    return [
        value
        for module in app_modules()
        for name, value in vars(module).items()
        if isinstance(value, type) and (value.__module__, value.__name__) == (module.__name__, name)
    ]


def is_scene(kind: type) -> bool:
    """Every named tuple in `felt/`, in `screens/` or in a module called `scenes` is one."""
    return hasattr(kind, "_fields") and not {"felt", "screens", "scenes"}.isdisjoint(
        kind.__module__.split(".")
    )


def classes_in(annotation: object) -> Iterator[type]:
    if parts := get_args(annotation):
        for part in parts:
            yield from classes_in(part)
    elif isinstance(annotation, type):
        yield annotation


def scenes_in(annotations: Iterable[object]) -> set[type]:
    """The scenes that these types name, and those that their fields name in turn."""
    own = {kind for each in annotations for kind in classes_in(each) if is_scene(kind)}
    return own.union(*(scenes_in(kind.__annotations__.values()) for kind in own))


def scenes_made_by(component: type[Component]) -> set[type]:
    """Those that its methods return, unless they were only passed in to be amended."""
    made = set()
    for method in filter(callable, vars(component).values()):
        hints = dict(getattr(method, "__annotations__", {}))
        made |= scenes_in([hints.pop("return", None)]) - scenes_in(hints.values())
    return made


def actions_of(component: type[Component]) -> set[str]:
    """Its own, and those of its add-ons: the components that its constructor makes or is given."""
    constructor = component.__init__
    if "add_ons" not in getattr(getattr(constructor, "__code__", None), "co_names", ()):
        return set(component.handlers)
    named = [*map(constructor.__globals__.get, constructor.__code__.co_names)]
    given = [kind for hint in get_annotations(constructor).values() for kind in classes_in(hint)]
    kinds = [kind for kind in named + given if isinstance(kind, type) and kind is not component]
    add_ons = (kind for kind in kinds if issubclass(kind, Component))
    return set(component.handlers).union(*map(actions_of, add_ons))


def scene_mistakes(markup: Markup, scenes: list[type]) -> Iterator[str]:
    by_name = {scene.__name__: scene for scene in scenes}
    for scene in scenes:
        if (name := scene.__name__) not in markup.templates:
            yield f'the scene {scene.__module__}.{name} has no <template id="{name}">'
    for kind, names in (("scenes", [s.__name__ for s in scenes]), ("templates", markup.templates)):
        for name in {name for name in names if names.count(name) > 1}:
            yield f"two {kind} are called {name}"
    for template in markup.templates:
        if template not in by_name:
            yield f'<template id="{template}"> has no scene of that name'
    for template, pair in markup.bindings:
        if template in by_name and not hasattr(
            by_name[template], pair.partition("=")[2].lstrip("!")
        ):
            yield f'in {template}, data-bind="{pair}" names no field of the scene'


def template_action_mistakes(markup: Markup, components: list[type[Component]]) -> Iterator[str]:
    """An action in a template must be handled by each component that shows that template."""
    everywhere = set(PAGE_EVENTS).union(*map(actions_of, EVERYWHERE))
    made = {each: {scene.__name__ for scene in scenes_made_by(each)} for each in components}
    for template, action in markup.actions:
        fallback = HomeScreen if template == Page.__name__ else Controller
        for shower in [each for each in components if template in made[each]] or [fallback]:
            if action not in everywhere | actions_of(shower):
                yield f'{shower.__name__} shows {template}, and nothing handles data-do="{action}"'


def python_action_mistakes(components: list[type[Component]]) -> Iterator[str]:
    """A scene's action must be taken from a component that is there, and never from a class."""
    by_name = {component.__name__: component for component in components}
    for path in SOURCE.glob("app/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Attribute(value=ast.Name(id=owner), attr=name):
                    if name_of(getattr(by_name.get(owner), name, None)):
                        yield f"{path.name} offers {owner}.{name}, which may not be on its screen"
                case ast.Call(func=ast.Name(id="Button" | "Option" | "Switch" | "Tool"), args=args):
                    if args and isinstance(args[0], ast.Constant):
                        yield f"{path.name} names the action {args[0].value!r} as mere text"


def feature_mistakes(markup: Markup, components: list[type[Component]]) -> Iterator[str]:
    """A feature's actions begin with its name, unless the core's templates or screens have them."""
    owners = {each: _feature_of(each) for each in components}
    shared = {action for _template, action in markup.actions if "." not in action}
    shared |= {action for each, owner in owners.items() if not owner for action in each.handlers}
    for component, owner in owners.items():
        for action in component.handlers.keys() - shared - set(PAGE_EVENTS):
            if not action.startswith(f"{owner}."):
                yield f"{component.__name__}'s action '{action}' must begin with '{owner}.'"
    listed = {feature.name for feature in FEATURES}
    for file in SOURCE.glob("app/features/*/__init__.py"):
        if file.parent.name not in listed:
            yield f"the feature {file.parent.name} is not in the list of features under that name"


def _feature_of(kind: type) -> str:
    return kind.__module__.split(".")[2] if kind.__module__.startswith("app.features.") else ""


def check(html: str) -> None:
    markup, classes = Markup(html), app_classes()
    components = [kind for kind in classes if issubclass(kind, Component)]
    mistakes = [
        *scene_mistakes(markup, list(filter(is_scene, classes))),
        *template_action_mistakes(markup, components),
        *python_action_mistakes(components),
        *feature_mistakes(markup, components),
        *style_mistakes(),
    ]
    if mistakes:
        sys.exit("\n".join(f"Wrong name: {mistake}" for mistake in mistakes))
