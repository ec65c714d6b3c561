"""The set-up screen. Its form is static HTML; this reads it when Play is pressed."""

from collections.abc import Mapping
from typing import NamedTuple

from app.screens.app import App
from app.text.language import _
from app.ui.actions import Intent, handles
from app.ui.components import Screen
from app.ui.scenes import Scene
from engine import Record
from engine.rules import HUMAN


class Shortcuts(NamedTuple):
    """What Python adds to the static set-up form."""

    unfinished: str
    has_update: bool
    is_offline_ready: bool


class HomeScreen(Screen):
    state = "setup"

    def __init__(self, app: App, fragment: str = "") -> None:
        self._app, self._fragment = app, fragment
        self._is_untouched = True
        self.add_ons = self._features = [each for f in app.features if (each := f.add_to_home())]

    @property
    def fragment(self) -> str:
        return self._fragment

    @handles("edit_setup")
    def _note_edit(self, _intent: Intent) -> None:
        self._is_untouched = False

    @handles("redraw")
    def _look_again(self, _intent: Intent) -> None:
        self.start(self.run)

    async def run(self) -> None:
        """Between games a new release is applied, unless the player is busy setting up."""
        if self._app.device.releases.update and self._is_untouched:
            self._app.device.releases.apply(only_if_alone=True)

    def seating(self) -> tuple[Scene, ...]:
        return tuple(scene for feature in self._features for scene in feature.seating())

    def scene(self) -> Shortcuts:
        releases, count = self._app.device.releases, len(self._app.saved_games.unfinished())
        unfinished = _("Unfinished") + f" · {count}" if count else ""
        return Shortcuts(unfinished, bool(releases.update), releases.is_offline_ready)


def read_form(form: Mapping[str, str]) -> Record:
    seats = range(int(form["players"]))
    people = [seat for seat in seats if form[f"kind{seat}"] == HUMAN]
    fields = {
        "way": form["way"],
        "seats": "-".join(HUMAN if seat in people else form[f"level{seat}"] for seat in seats),
        "house": "-".join(rule for rule in ("ace", "royal") if rule in form),
        **{f"n{seat}": form[f"name{seat}"] for seat in people},
    }
    if form["length"] == "deal":
        fields["deals"] = "1"
    if form["dealer"] in map(str, seats):
        fields["dealer"] = form["dealer"]
    return Record.from_fields(fields)
