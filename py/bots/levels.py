"""The one way to ask a bot for a card, by its level or by its animal's id."""

from random import Random

from bots import endgame, manners, partners
from engine.animals import BOTS
from engine.cards import Card
from engine.view import View
from engine.work import Work, finish


def choose_card(view: View, level: str = "medium", seed: int = 0) -> Card:
    """The card that a bot lays in Choice or Team. The same view and seed give the same card."""
    return finish(think(view, level, seed))


def think(view: View, level: str, seed: int) -> Work[Card]:
    """`choose_card` in small steps, for a page that must stay responsive."""
    if level not in BOTS:
        raise ValueError(f"the level must be one of {', '.join(BOTS)}, not {level!r}")
    if not view.rules.choose_cards:
        raise ValueError("there is nothing to choose in Classic: lay the top card")
    if view.is_over:
        raise ValueError("the deal is over")
    if view.turn != view.seat:
        raise ValueError(f"it is seat {view.turn}'s turn, not seat {view.seat}'s")
    animal, rng = BOTS[level], Random(seed)
    if view.rules.team:
        return (yield from partners.choose(view, animal.level, rng))
    return (yield from manners.choose(view, animal.style.manner(view), rng))


def reads_data(view: View, level: str) -> bool:
    """Whether the bot needs one of the files in `bots/data` to choose this card."""
    is_hard = BOTS[level].style.manner(view) == "hard"
    return is_hard and not view.rules.team and not endgame.is_endgame(view)
