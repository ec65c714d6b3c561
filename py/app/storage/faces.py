"""The faces that people can wear, and who wears which at a table."""

from collections.abc import Sequence
from typing import NamedTuple

# Pictures in Fluent Emoji. Someone who has not picked a face gets one of the first six.
# fmt: off
AVATARS = (
    "slightly-smiling-face", "smiling-face-with-sunglasses", "star-struck", "cowboy-hat-face",
    "nerd-face", "partying-face", "girl", "boy", "woman", "man", "old-woman", "old-man",
    "woman-red-hair", "person-beard", "princess", "smiling-face-with-smiling-eyes", "alien",
    "ghost",
)
# fmt: on
DEFAULTS = AVATARS[:6]


class WantedFace(NamedTuple):
    avatar: str
    is_picked: bool = False


def default_face(key: str) -> str:
    return DEFAULTS[sum(map(ord, key)) % len(DEFAULTS)]


def faces_at_table(wanted: Sequence[WantedFace]) -> tuple[str, ...]:
    """A default face gives way to a picked one, and to the same face in an earlier seat."""
    taken = {face.avatar for face in wanted if face.is_picked}
    spare = (avatar for avatar in DEFAULTS if all(face.avatar != avatar for face in wanted))
    worn = []
    for avatar, is_picked in wanted:
        worn.append(avatar if is_picked or avatar not in taken else next(spare))
        taken.add(avatar)
    return tuple(worn)
