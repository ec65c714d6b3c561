"""The form in which someone gives a name and picks a face."""

from collections.abc import Callable
from typing import NamedTuple

from app.game.players import spellings
from app.screens.app import App
from app.storage.faces import AVATARS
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
    """It keeps the face for the name that was typed, and then gives that name to `save`.

    `face` is the one that the person wears where the panel was opened, if not their usual one.
    If the panel `renames`, another name is still the same person, so the face stays theirs.
    """

    heading = N_("Name and face")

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
    async def _submit(self, intent: Intent) -> None:
        if (name := clean_name(intent.form["name"])) or not self._needs_name:
            await self._keep_face(self._name if self._renames else name, intent.form["avatar"])
            if self.is_active:
                self._app.stack.back()
                self._save(name)
        else:
            self._app.notify(deferred("Type a name first."))

    async def _keep_face(self, name: str, avatar: str) -> None:
        """A face that was left as it was goes only to someone who is new here."""
        people, known = self._app.people, await self._app.library.add_up(spellings, quietly=True)
        if avatar != self._face:
            people.pick_avatar(name, avatar)
        elif not ((person := people.find(name)).avatar or person.key in known):
            people.keep_default_avatar(name, avatar)

    def scene(self) -> PersonForm:
        own, label = self._face, _("Face {n}")
        faces = (FaceOption(a, label.format(n=n), a == own) for n, a in enumerate(AVATARS, 1))
        return PersonForm(self._name, tuple(faces))
