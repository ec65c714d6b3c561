"""The form in which someone gives a name and picks a face."""

from collections.abc import Callable
from typing import NamedTuple

from app.screens.app import App
from app.storage.people import AVATARS, People
from app.text.language import N_, _, deferred
from app.ui.actions import Intent, handles
from app.ui.components import Panel
from engine.names import clean_name


class FaceOption(NamedTuple):
    avatar: str
    label: str
    chosen: bool


class PersonForm(NamedTuple):
    name: str
    faces: tuple[FaceOption, ...]


class PersonPanel(Panel):
    """`save` takes the name and the face that were given, once the panel has closed."""

    heading = N_("Name and face")

    def __init__(
        self, app: App, name: str, save: Callable[[str, str], None], needs_name: bool = False
    ) -> None:
        self._app, self._name, self._save, self._needs_name = app, name, save, needs_name

    @handles("save_person")
    def _submit(self, intent: Intent) -> None:
        if (name := clean_name(intent.form["name"])) or not self._needs_name:
            self._app.stack.back()
            self._save(name, intent.form["avatar"])
        else:
            self._app.notify(deferred("Type a name first."))

    def scene(self) -> PersonForm:
        own, label = self._app.people.avatar(self._name), _("Face {n}")
        faces = (FaceOption(a, label.format(n=n), a == own) for n, a in enumerate(AVATARS, 1))
        return PersonForm(self._name, tuple(faces))


def keep_face(people: People, name: str, picked: str, earlier_name: str) -> None:
    """Typing the name of someone who has a face must not take it from them."""
    if picked != people.avatar(earlier_name) or not people.find(name).avatar:
        people.pick_avatar(name, picked)
