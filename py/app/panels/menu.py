"""The menu: settings, and the ways out of a game."""

from app.part import Host, Panel, Screen
from app.scenes.menu import MenuScene, Option, Switch
from app.screens.session import Session
from app.text.language import _, later

_SPEEDS = {
    "slow": later("Slow"),
    "normal": later("Normal"),
    "fast": later("Fast"),
    "instant": later("Instant"),
}
_SWITCHES = {"sound": later("Sound"), "four_colours": later("Four-colour deck")}


class Menu(Panel):
    def __init__(self, host: Host, screen: Screen) -> None:
        super().__init__(host)
        self._screen = screen

    @property
    def title(self) -> str:
        return _("Menu")

    def scene(self) -> MenuScene:
        screen, preferences = self._screen, self.host.preferences
        switches = [
            Switch("toggle", name, _(label), preferences.is_on(name))
            for name, label in _SWITCHES.items()
        ]
        if isinstance(screen, Session) and screen.shares_device:
            switches.append(Switch("open_hands", "", _("Open hands"), screen.save.open_hands))
        return MenuScene(
            in_game=screen.state != "setup",
            has_update=bool(self.host.device.releases.update),
            is_offline_ready=self.host.device.releases.is_offline_ready,
            speeds=tuple(
                Option("speed", speed, _(label), speed == preferences["speed"])
                for speed, label in _SPEEDS.items()
            ),
            switches=tuple(switches),
        )


class RulesPanel(Panel):
    """The rules are static HTML in a dialog of their own. This only holds the game still."""

    title = ""

    def scene(self) -> None:
        return None
