"""The one way to ask a bot for a card, by its level or by its id on the ladder."""

from random import Random

from bots import animals, partners
from engine.cards import Card
from engine.rules import ANIMAL_LEVELS
from engine.view import View
from engine.work import Work, finish

_ANIMALS = {
    "easy": animals.ANIMALS["bunny"],
    "medium": animals.ANIMALS["wolf"],
    "hard": animals.ANIMALS["lion"],
    **animals.ANIMALS,
}


def choose_card(view: View, level: str = "medium", seed: int = 0) -> Card:
    """The card that a bot lays in Choice or Team. The same view and seed give the same card."""
    return finish(think(view, level, seed))


def think(view: View, level: str, seed: int) -> Work[Card]:
    """`choose_card` in small steps, for a page that must stay responsive."""
    if level not in _ANIMALS:
        raise ValueError(f"the level must be one of {', '.join(_ANIMALS)}, not {level!r}")
    if not view.rules.choose_cards:
        raise ValueError("there is nothing to choose in Classic: lay the top card")
    if view.is_over:
        raise ValueError("the deal is over")
    if view.turn != view.seat:
        raise ValueError(f"it is seat {view.turn}'s turn, not seat {view.seat}'s")
    if view.rules.team:
        return (yield from partners.choose(view, ANIMAL_LEVELS.get(level, level), Random(seed)))
    return (yield from animals.choose(_ANIMALS[level], view, Random(seed)))
