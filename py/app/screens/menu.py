"""The menu: settings, and the ways out of a game."""

from typing import NamedTuple

from app.screens.app import App
from app.screens.paste import PastePanel
from app.text.language import N_, _
from app.ui.actions import Action, Intent
from app.ui.components import Panel, handles
from app.ui.scenes import Option, Switch

_SPEEDS = {
    "slow": N_("Slow"),
    "normal": N_("Normal"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}
_SWITCHES = {"sound": N_("Sound"), "four_colours": N_("Four-colour deck")}


class Menu(NamedTuple):
    in_game: bool
    has_update: bool
    is_offline_ready: bool
    speeds: tuple[Option, ...]
    switches: tuple[Switch, ...]


class MenuPanel(Panel):
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def title(self) -> str:
        return _("Menu")

    @handles(Action.SPEED)
    def _set_speed(self, intent: Intent) -> None:
        self._app.settings.set("speed", intent.value)

    @handles(Action.PASTE)
    def _ask_for_link(self, _intent: Intent) -> None:
        self._app.open(PastePanel())

    def scene(self) -> Menu:
        screen, settings, releases = self._app.screen, self._app.settings, self._app.device.releases
        switches = [
            Switch(Action.TOGGLE, name, _(label), settings.is_on(name))
            for name, label in _SWITCHES.items()
        ]
        switches += [row for component in screen.with_add_ons() for row in component.menu_rows()]
        return Menu(
            in_game=screen.state != "setup",
            has_update=bool(releases.update),
            is_offline_ready=releases.is_offline_ready,
            speeds=tuple(
                Option(Action.SPEED, speed, _(label), speed == settings["speed"])
                for speed, label in _SPEEDS.items()
            ),
            switches=tuple(switches),
        )


class RulesPanel(Panel):
    """The rules are static HTML in a dialog of their own. This only holds the game still."""

    title = ""

    def scene(self) -> None:
        return None
