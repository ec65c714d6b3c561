"""The strongest bot: it solves the two-player game, and judges by experience in the others."""

from random import Random

from engine.cards import Card
from engine.view import View
from engine.work import Work


def choose(view: View, rng: Random) -> Work[Card]:
    """Each method is imported in a step of its own, since importing both would hold up a frame."""
    if view.players == 2:
        from bots.solver import Solver

        yield
        _, cards = yield from Solver(view).best_cards()
    else:
        from bots import judge

        yield
        cards = judge.best_cards(view)
    return rng.choice(cards)
