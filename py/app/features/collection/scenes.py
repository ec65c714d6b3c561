"""The collection's panel."""

from typing import NamedTuple

from app.screens.collection import Specimen


class CardBack(NamedTuple):
    key: str
    task: str
    is_earned: bool
    is_chosen: bool


class CollectionPage(NamedTuple):
    summary: str
    specimens: tuple[Specimen, ...]
    backs: tuple[CardBack, ...]
