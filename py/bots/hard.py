"""The strongest bot: it solves the two-player game, and judges by experience in the others."""

from random import Random

from bots import judge
from bots.solver import Solver
from engine.cards import Card
from engine.view import View
from engine.work import Work


def choose(view: View, rng: Random) -> Work[Card]:
    if view.players == 2:
        _, cards = yield from Solver(view).best_cards()
    else:
        cards = judge.best_cards(view)
    return rng.choice(cards)
