"""The one door to every level of bot."""

from random import Random

from bots import easy, hard, medium
from engine.cards import Card
from engine.rules import BOT_LEVELS
from engine.view import View
from engine.work import Work, finish


def choose_card(view: View, level: str = "medium", seed: int = 0) -> Card:
    """The card that a bot lays in Choice. The same view and seed give the same card."""
    return finish(think(view, level, seed))


def think(view: View, level: str, seed: int) -> Work[Card]:
    """`choose_card` in small steps, for a page that must stay responsive."""
    if level not in BOT_LEVELS:
        raise ValueError(f"the level must be one of {', '.join(BOT_LEVELS)}, not {level!r}")
    if not view.rules.choose_cards:
        raise ValueError("there is nothing to choose in Classic: lay the top card")
    if view.is_over:
        raise ValueError("the deal is over")
    if view.turn != view.seat:
        raise ValueError(f"it is seat {view.turn}'s turn, not seat {view.seat}'s")

    rng = Random(seed)
    if level == "hard":
        return (yield from hard.choose(view, rng))
    return easy.choose(view, rng) if level == "easy" else medium.choose(view, rng)
