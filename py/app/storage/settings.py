"""The player's settings, which outlast a game."""

from collections.abc import Mapping
from typing import NamedTuple

from app.storage.texts import Storage
from app.text.language import N_
from engine.names import clean_name

PREFIX = "setting:"
PACE = {"normal": 1.0, "slow": 1.8, "fast": 0.45, "instant": 0.0}
"""What each speed multiplies the waits by."""


class Setting(NamedTuple):
    values: tuple[str, ...]
    """The default comes first."""
    label: str = ""
    """A setting with a label, and with the values "on" and "off", is a switch in the menu."""


CORE_SETTINGS = {
    "speed": Setting(tuple(PACE)),
    "sort": Setting(("rank", "suit")),
    "sound": Setting(("on", "off"), N_("Sound and vibration")),
    "four_colours": Setting(("off", "on"), N_("Four-colour deck")),
    "count_cards": Setting(("off", "on"), N_("Count the cards still out")),
    "back": Setting(("red", "blue", "green", "violet", "amber", "teal", "night", "gold")),
    "guided": Setting(("no", "yes")),
}

_NEVER_EXPORTED = {"guided"}


class Settings:
    def __init__(self, storage: Storage, added: Mapping[str, Setting]) -> None:
        self._storage = storage
        self.known = {**CORE_SETTINGS, **added}
        self.auto_flipped_game = ""
        """The key of the game whose cards turn themselves up. It is never stored."""
        self._values: dict[str, str] = {}
        for name in self.known:
            self.set_for_visit(name, storage.read(PREFIX + name))

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, self.known[name].values[0])

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    @property
    def pace(self) -> float:
        return PACE[self["speed"]]

    def set_for_visit(self, name: str, value: str) -> None:
        if value in self.known[name].values:
            self._values[name] = value

    def set(self, name: str, value: str) -> None:
        self.set_for_visit(name, value)
        self._storage.write(PREFIX + name, self[name])

    def toggle(self, name: str) -> None:
        first, second = self.known[name].values
        self.set(name, second if self[name] == first else first)

    @property
    def is_newcomer(self) -> bool:
        """No game has been begun from the first screen, or finished, on this device."""
        return self["guided"] != "yes"

    def note_game(self) -> None:
        """The page reads "guided" before Python starts, and then shows a regular's first screen."""
        if self.is_newcomer:
            self.set("guided", "yes")

    @property
    def own_name(self) -> str:
        """The name that the player last gave for themselves."""
        return clean_name(self._storage.read(PREFIX + "name"))

    @own_name.setter
    def own_name(self, name: str) -> None:
        self._storage.write(PREFIX + "name", name)

    def stored(self) -> dict[str, str]:
        """Besides the known settings there are the page's own, and those of absent features."""
        names = sorted(set(self._storage.keys(PREFIX)) - _NEVER_EXPORTED)
        return {name: text for name in names if (text := self._storage.read(PREFIX + name))}

    def adopt(self, others: Mapping[str, str]) -> None:
        """Take another device's settings, but only those that have not been chosen on this one."""
        for name in others.keys() - self.stored().keys():
            if name in self.known:
                self.set(name, others[name])
            else:
                self._storage.write(PREFIX + name, others[name])
