"""The faces that people can wear, and who wears which at a table."""

from collections.abc import Container, Sequence
from typing import NamedTuple

# Pictures in Fluent Emoji. None of the animals is a bot's.
# fmt: off
DEFAULTS = (
    "slightly-smiling-face", "smiling-face-with-sunglasses", "star-struck", "cowboy-hat-face",
    "nerd-face", "partying-face",
)
_PEOPLE = (
    "girl", "boy", "woman", "man", "old-woman", "old-man", "woman-red-hair", "person-beard",
    "princess",
)
_SPARE = (
    "smiling-face-with-smiling-eyes", "alien", "ghost", "cat-face", "panda", "unicorn", "penguin",
    "bear", "koala", "owl", "frog", "hamster", "monkey-face", "pig-face", "octopus",
)
# fmt: on
AVATARS = (*DEFAULTS, *_PEOPLE, *_SPARE)


class WantedFace(NamedTuple):
    avatar: str
    is_picked: bool = False


def default_face(key: str) -> str:
    return DEFAULTS[sum(map(ord, key)) % len(DEFAULTS)]


def free_face(usual: str, worn: Container[str]) -> str:
    """The usual face unless someone wears it, and then one that suits anyone."""
    return next((face for face in (usual, *DEFAULTS, *_SPARE) if face not in worn), usual)


def faces_at_table(wanted: Sequence[WantedFace]) -> tuple[str, ...]:
    """A default face gives way to a picked one, and to the same face in an earlier seat."""
    taken = {face.avatar for face in wanted if face.is_picked}
    spare = (avatar for avatar in DEFAULTS if all(face.avatar != avatar for face in wanted))
    worn = []
    for avatar, is_picked in wanted:
        worn.append(avatar if is_picked or avatar not in taken else next(spare))
        taken.add(avatar)
    return tuple(worn)
