"""Hard's method for three or four players: add up what each card's traits are worth.

The weights were learned in play by `tools/learn_weights.py`.
"""

import json
from functools import cache

from bots.data import data_file
from bots.medium import best_of
from bots.traits import Situation, Trait
from engine.cards import Card
from engine.view import View


@cache
def _weights(players: int) -> dict[Trait, int]:
    rows = json.loads(data_file(players).read_bytes())
    return {tuple(row[:-1]): row[-1] for row in rows}


def merits(view: View) -> dict[Card, int]:
    weights = _weights(view.players)
    situation = Situation(view)
    return {
        card: sum(weights.get(trait, 0) * n for trait, n in situation.traits(card).items())
        for card in view.hand
    }


def best_cards(view: View) -> list[Card]:
    return best_of(merits(view))
