"""The form in which someone gives a name and picks a face."""

from typing import NamedTuple

from app.storage.people import AVATARS, People
from app.text.language import _


class FaceOption(NamedTuple):
    avatar: str
    label: str
    chosen: bool


class PersonForm(NamedTuple):
    name: str
    faces: tuple[FaceOption, ...]


def person_form(name: str, avatar: str) -> PersonForm:
    labels = (_("Face {n}").format(n=n) for n in range(1, len(AVATARS) + 1))
    faces = (FaceOption(a, label, a == avatar) for a, label in zip(AVATARS, labels, strict=True))
    return PersonForm(name, tuple(faces))


def keep_face(people: People, name: str, picked: str, offered: str) -> None:
    """Typing the name of someone who has a face must not take it from them."""
    if picked != offered or not people.find(name).avatar:
        people.pick_avatar(name, picked)
