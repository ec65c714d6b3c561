"""Who the bots are: cubs are easy, woodland animals are medium, and the mighty are hard."""

from typing import NamedTuple

from app.text.language import later


class Character(NamedTuple):
    name: str
    avatar: str
    """The name of a picture in Fluent Emoji."""


# A level has one for each seat, so no two at a table are alike and none changes in mid-game.
CHARACTERS = {
    "easy": (
        Character(later("Mouse"), "mouse-face"),
        Character(later("Chick"), "front-facing-baby-chick"),
        Character(later("Bunny"), "rabbit-face"),
        Character(later("Puppy"), "dog-face"),
    ),
    "medium": (
        Character(later("Badger"), "badger"),
        Character(later("Fox"), "fox"),
        Character(later("Raccoon"), "raccoon"),
        Character(later("Wolf"), "wolf"),
    ),
    "hard": (
        Character(later("Eagle"), "eagle"),
        Character(later("Dragon"), "dragon-face"),
        Character(later("Tiger"), "tiger-face"),
        Character(later("Lion"), "lion"),
    ),
}
