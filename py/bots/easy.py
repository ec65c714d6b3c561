"""A beginner: takes the points that are in plain sight, and plans nothing."""

from random import Random

from engine.cards import Card
from engine.scoring import score
from engine.view import View

_CARELESS_PERCENT = 30


def choose(view: View, rng: Random) -> Card:
    """Build for the points of the moment. When spoiling, sometimes forget to look."""
    points = {card: score((*view.table, card), view.rules).points for card in view.hand}
    if view.taker == view.seat:
        wanted = max(points.values())
    elif rng.randrange(100) < _CARELESS_PERCENT:
        return rng.choice(view.hand)
    else:
        wanted = min(points.values())
    return rng.choice([card for card in view.hand if points[card] == wanted])
