"""Giving a name and a face."""

from enum import StrEnum, auto

from app.features.people.form import seated_names
from app.features.people.scenes import FaceOption, PersonForm
from app.screens.app import App
from app.storage.people import AVATARS
from app.text.language import _
from app.ui.actions import Intent
from app.ui.components import Panel, handles
from engine.names import clean_name


class EditAction(StrEnum):
    SAVE_PERSON = auto()


def person_form(name: str, avatar: str) -> PersonForm:
    labels = (_("Face {n}").format(n=n) for n in range(1, len(AVATARS) + 1))
    faces = (FaceOption(a, label, a == avatar) for a, label in zip(AVATARS, labels, strict=True))
    return PersonForm(name, tuple(faces))


def needs_a_name() -> str:
    return _("Type a name first.")


class SeatPanel(Panel):
    """For a seat of the set-up form. Another name here is another person, not a rename."""

    def __init__(self, app: App, seat: int) -> None:
        self._app, self._seat = app, seat
        self._seated = seated_names(app.device.setup_form)

    @property
    def title(self) -> str:
        return _("Name and face")

    @handles(EditAction.SAVE_PERSON)
    def _save(self, intent: Intent) -> None:
        app, name, avatar = self._app, clean_name(intent.form["name"]), intent.form["avatar"]
        if not name and len(self._seated) > 1:
            app.notify(needs_a_name)
            return
        app.open(None)
        if avatar != app.people.avatar(self._seated.get(self._seat, "")) or self._is_new(name):
            app.people.pick_avatar(name, avatar)
        app.device.fill_setup_form({f"name{self._seat}": name})

    def _is_new(self, name: str) -> bool:
        """Typing the name of someone who has a face must not take it from them."""
        return not self._app.people.find(name).avatar

    def scene(self) -> PersonForm:
        name = self._seated.get(self._seat, "")
        return person_form(name, self._app.people.avatar(name))
