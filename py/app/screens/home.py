"""The set-up screen. Its form is static HTML; this reads it when Play is pressed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.game.local import LocalGame
from app.screens.app import App
from app.text.language import _
from app.ui.actions import Action, Intent
from app.ui.components import Component, Screen, handles
from app.ui.jobs import Job
from app.ui.scenes import Button, Scene
from engine import Record
from engine.invitation import Invitation
from engine.rules import HUMAN
from engine.shared_table import SharedTable


class Shortcuts(NamedTuple):
    """What Python adds to the static set-up form."""

    buttons: tuple[Button, ...]
    is_offline_ready: bool


class HomeAddOn(Component):
    def seating(self) -> tuple[Scene, ...]:
        """What it lays beside the seats of the form."""
        return ()


class HomeScreen(Screen):
    state = "setup"

    def __init__(self, app: App, fragment: str = "", features: Sequence[HomeAddOn] = ()) -> None:
        self._app, self._fragment = app, fragment
        self._is_untouched = True
        self.add_ons = self._features = features

    def seating(self) -> tuple[Scene, ...]:
        return tuple(scene for feature in self._features for scene in feature.seating())

    @property
    def fragment(self) -> str:
        return self._fragment

    @handles(Action.START)
    def start(self, intent: Intent) -> None:
        record = read_form(intent.form)
        if "invite" in intent.form:
            self._invite(record)
            return
        # The form has two switches for this, since their defaults differ, and shows one.
        switch = "open_two" if len(record.seats) == 2 else "open_many"
        self._app.play(LocalGame.begin(self._app, record, "new", open_hands=switch in intent.form))

    def _invite(self, record: Record) -> None:
        """A form that leaves no seat for a guest has all of its seats opened."""
        host = record.names[record.people[0]] if record.people else ""
        if len(record.people) < 2:
            record = replace(record, seats=(HUMAN,) * len(record.seats))
        self._app.open_table(SharedTable.empty(Invitation.new(record.settings())), host)

    @handles(Action.EDIT_SETUP)
    def _note_edit(self, _intent: Intent) -> None:
        self._is_untouched = False

    def job(self) -> Job | None:
        """Between games a new release is applied, unless the player is busy setting up."""
        update = self._app.device.releases.update
        return Job(self._apply_update, update) if update and self._is_untouched else None

    async def _apply_update(self) -> None:
        self._app.device.releases.apply(only_if_alone=True)

    def scene(self) -> Shortcuts:
        releases, buttons = self._app.device.releases, []
        if count := len(self._app.saved_games.unfinished()):
            buttons.append(Button(Action.UNFINISHED, _("Unfinished") + f" · {count}"))
        if releases.update:
            buttons.append(Button(Action.UPDATE, _("Update the game")))
        return Shortcuts(tuple(buttons), releases.is_offline_ready)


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
