"""Text that remembers which parts of it are names and cards.

Each of these is a plain string to any code that only reads it. The page keeps a name on one line,
and draws a card as a small picture.
"""

import re
from collections.abc import Iterable

from engine.cards import Card


class Name(str):
    """What a seat is called."""


class You(Name):
    """The seat of the only person on this device. A sentence speaks to them, not of them."""


class Pictured(str):
    """A card's name, with the card."""

    card: Card


class Phrase(str):
    parts: tuple[str, ...]


def joined(texts: Iterable[str], separator: str = "") -> Phrase:
    parts: list[str] = []
    for text in texts:
        parts += [separator] if parts else []
        parts += text.parts if isinstance(text, Phrase) else [text]
    phrase = Phrase("".join(parts))
    phrase.parts = tuple(filter(None, parts))
    return phrase


def fill(template: str, **values: str) -> Phrase:
    """Like `template.format`, but names and cards stay what they are."""
    pieces = re.split(r"\{(\w+)\}", template)
    return joined(values[piece] if n % 2 else piece for n, piece in enumerate(pieces))


def about(name: str, you: str, other: str, **values: str) -> Phrase:
    """The first template for the only person on this device, and the second for anyone else."""
    return fill(you if isinstance(name, You) else other, name=name, **values)
