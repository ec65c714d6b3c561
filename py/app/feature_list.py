"""The one boundary at which code is loaded late: a feature is imported when it is first needed."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import MappingProxyType
from typing import NamedTuple

from app.decoder import NewerError
from app.screens.app import App, Feature, Kind
from app.storage.settings import Setting
from app.text.language import N_

_CORE_KINDS = {"ordinary": "", "link": N_("From a link"), "retry": N_("Tried again")}


class Listing(NamedTuple):
    """What the app knows of a feature without importing it. Any of its actions imports it too."""

    name: str
    """The name of its folders, and the start of its actions."""
    class_name: str
    places: str = ""
    """Where its hooks are asked: home, setup, playing, result, replay, share, person, lesson
    or rewards.
    """
    kind: str = ""
    """The kind of game that it brings. It is asked to add to every screen of such a game."""
    opens: Callable[[Mapping[str, str]], object] = lambda _keys: False
    """Whether a link with these keys is offered to it."""
    settings: Mapping[str, Setting] = MappingProxyType({})
    is_service: bool = False
    """Whether it is active on every screen, once this device has any of its documents."""

    def load(self) -> type[Feature]:
        feature: type[Feature] = vars(import_module(f"app.features.{self.name}"))[self.class_name]
        return feature


class Features:
    def __init__(self, app: App, listings: Sequence[Listing]) -> None:
        self._app, self.listings = app, listings
        self._kinds = {name: Kind(app, label) for name, label in _CORE_KINDS.items()}
        self.loaded: dict[str, Feature] = {}

    def where(self, is_needed: Callable[[Listing], object]) -> list[Feature]:
        needed = list(filter(is_needed, self.listings))
        for listing in needed:
            if listing.name not in self.loaded:
                self.loaded[listing.name] = listing.load()(self._app)
        return [self.loaded[listing.name] for listing in needed]

    def kind(self, name: str) -> Kind:
        if name not in self._kinds:
            match self.where(lambda listing: listing.kind == name != ""):
                case [Kind() as kind]:
                    self._kinds[name] = kind
                case _:
                    raise NewerError
        return self._kinds[name]
