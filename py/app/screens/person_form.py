"""The form in which someone gives a name and picks a face."""

from collections.abc import Callable
from typing import NamedTuple

from app.screens.app import App
from app.storage.faces import AVATARS
from app.text.language import N_, _, deferred
from app.ui.actions import Form, handles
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
    """It keeps the face for the name that was typed, and then gives that name to `save`.

    `face` is the one that the person wears where the panel was opened, if not their usual one.
    If the panel `renames`, another name is still the same person, so the face stays theirs.
    """

    heading, has_faces = N_("Name and face"), True

    def __init__(
        self,
        app: App,
        name: str,
        save: Callable[[str], None],
        needs_name: bool = False,
        face: str = "",
        renames: bool = False,
    ) -> None:
        self._app, self._name, self._save, self._needs_name = app, name, save, needs_name
        self._face, self._renames = face or app.people.avatar(name), renames

    @handles("save_person")
    def _submit(self, form: Form) -> None:
        if (name := clean_name(form["name"])) or not self._needs_name:
            if self.has_faces:
                self._keep_face(self._name if self._renames else name, form["avatar"])
            self._app.stack.back()
            self._save(name)
        else:
            self._app.notify(deferred("Type a name first."))

    def _keep_face(self, name: str, avatar: str) -> None:
        """A face that was left as it was goes only to someone who is new here."""
        people = self._app.people
        person = people.find(name)
        if avatar != self._face:
            people.change(person, "picked", avatar=avatar)
        elif not people.get(person.id):
            people.put(person._replace(avatar=avatar, arrival=len(people.everyone())))

    def scene(self) -> PersonForm:
        own, label = self._face, _("Face {n}")
        faces = (FaceOption(a, label.format(n=n), a == own) for n, a in enumerate(AVATARS, 1))
        return PersonForm(self._name, tuple(faces) if self.has_faces else ())
