"""The menu: settings, and the ways to everything else."""

from typing import NamedTuple

from app.screens.app import App
from app.text.language import N_, _
from app.ui.actions import handles
from app.ui.components import Panel
from app.ui.scenes import Button, Option, Switch

_SPEEDS = {
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}


class Menu(NamedTuple):
    has_update: bool
    is_offline_ready: bool
    speeds: tuple[Option, ...]
    switches: tuple[Switch | Button, ...]


class LinkForm(NamedTuple):
    """An installed or one-file game has no address bar, so a link can be pasted here."""


class MenuPanel(Panel):
    heading = N_("Menu")
    is_menu = True

    def __init__(self, app: App) -> None:
        self._app = app

    @handles("speed")
    def _set_speed(self, value: str) -> None:
        self._app.settings.set("speed", value)

    @handles("switch")
    def _switch(self, value: str) -> None:
        self._app.settings.toggle(value)

    def scene(self) -> Menu:
        app = self._app
        screen, settings, releases = app.stack.screen, app.settings, app.device.releases
        switches: list[Switch | Button] = [
            Switch(self._switch, name, _(setting.label), settings.is_on(name))
            for name, setting in settings.known.items()
            if setting.label
        ]
        switches += [row for component in screen.with_add_ons() for row in component.menu_rows()]
        return Menu(
            has_update=bool(releases.update),
            is_offline_ready=releases.is_offline_ready,
            speeds=tuple(
                Option(self._set_speed, speed, _(label), speed == settings["speed"])
                for speed, label in _SPEEDS.items()
            ),
            switches=tuple(switches),
        )
