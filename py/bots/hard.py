"""The strongest bot: it solves the two-player game, and judges by experience in the others."""

from pathlib import Path
from random import Random

from bots import judge, rank_margins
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


def data_file(players: int) -> Path:
    """The generated file that `choose` reads."""
    return rank_margins.FILE if players == 2 else judge.weights_file(players)
