"""Checks that the page and the Python agree on every name: scenes, their fields, and actions."""

import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from importlib import import_module
from types import ModuleType

from app import features
from app.ui.components import Component, Place
from app.ui.scenes import Page
from tools.paths import SOURCE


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
        if "data-do" in attributes:
            self.actions.append((self._template, attributes["data-do"]))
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


def mistakes(html: str, classes: list[type]) -> Iterator[str]:
    markup, scenes = Markup(html), list(filter(is_scene, classes))
    fields = {scene.__name__: vars(scene)["_fields"] for scene in scenes}
    handled = {
        action for kind in classes if issubclass(kind, Component) for action in kind.handlers
    }
    handled.update(features.adding_to(Place.PANEL))

    for scene in scenes:
        if (name := scene.__name__) not in markup.templates:
            yield f'the scene {scene.__module__}.{name} has no <template id="{name}">'
    for kind, names in (("scenes", [s.__name__ for s in scenes]), ("templates", markup.templates)):
        for name in {name for name in names if names.count(name) > 1}:
            yield f"two {kind} are called {name}"
    for template in markup.templates:
        if template not in fields:
            yield f'<template id="{template}"> has no scene of that name'
    for template, action in markup.actions:
        if action not in handled:
            yield f'in {template}, nothing handles data-do="{action}"'
    for template, pair in markup.bindings:
        field = pair.partition("=")[2]
        if template in fields and field not in fields[template]:
            yield f'in {template}, data-bind="{pair}" names no field of the scene'


def feature_mistakes() -> Iterator[str]:
    for name, places in features.FEATURES.items():
        for place in places:
            try:
                features.entry_point(name, place)
            except (ImportError, AttributeError) as error:
                yield f"the feature {name} has no entry point for '{place}': {error}"
    for file in SOURCE.glob("app/features/*/__init__.py"):
        if file.parent.name not in features.FEATURES:
            yield f"the feature {file.parent.name} is not in the list of features"


def check(html: str) -> None:
    if found := [*feature_mistakes(), *mistakes(html, app_classes())]:
        sys.exit("\n".join(f"Wrong name: {mistake}" for mistake in found))
