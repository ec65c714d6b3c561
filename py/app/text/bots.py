"""Who the bots are: cubs are easy, woodland animals are medium, and the mighty are hard."""

from typing import NamedTuple

from app.text.language import N_


class Character(NamedTuple):
    name: str
    avatar: str
    """The name of a picture in Fluent Emoji."""


# A level has one for each seat, so no two at a table are alike and none changes in mid-game.
CHARACTERS = {
    "easy": (
        Character(N_("Mouse"), "mouse-face"),
        Character(N_("Chick"), "front-facing-baby-chick"),
        Character(N_("Bunny"), "rabbit-face"),
        Character(N_("Puppy"), "dog-face"),
    ),
    "medium": (
        Character(N_("Badger"), "badger"),
        Character(N_("Fox"), "fox"),
        Character(N_("Raccoon"), "raccoon"),
        Character(N_("Wolf"), "wolf"),
    ),
    "hard": (
        Character(N_("Eagle"), "eagle"),
        Character(N_("Dragon"), "dragon-face"),
        Character(N_("Tiger"), "tiger-face"),
        Character(N_("Lion"), "lion"),
    ),
}
