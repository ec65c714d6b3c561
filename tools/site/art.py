"""What is drawn in the middle of each card."""

import json
import subprocess
from functools import cache
from typing import NamedTuple

from engine import Card
from engine.cards import ACE
from tools.paths import ROOT

# On a card of 100 by 140: the pips of the upper half, which the lower half repeats upside
# down, and the pips that stand alone.
_LEFT, _CENTRE, _RIGHT, _MIDDLE = 35, 50, 65, 70
_CORNERS = ((_LEFT, 31), (_RIGHT, 31))
_SIDES = ((_LEFT, _MIDDLE), (_RIGHT, _MIDDLE))
_FOUR_ROWS = (*_CORNERS, (_LEFT, 57), (_RIGHT, 57))
_Points = tuple[tuple[int, int], ...]
_LAYOUTS: dict[int, tuple[_Points, _Points]] = {
    2: (((_CENTRE, 33),), ()),
    3: (((_CENTRE, 33),), ((_CENTRE, _MIDDLE),)),
    4: (_CORNERS, ()),
    5: (_CORNERS, ((_CENTRE, _MIDDLE),)),
    6: (_CORNERS, _SIDES),
    7: (_CORNERS, (*_SIDES, (_CENTRE, 50))),
    8: ((*_CORNERS, (_CENTRE, 50)), _SIDES),
    9: (_FOUR_ROWS, ((_CENTRE, _MIDDLE),)),
    10: ((*_FOUR_ROWS, (_CENTRE, 44)), ()),
    ACE: ((), ((_CENTRE, _MIDDLE),)),
}


class Pip(NamedTuple):
    x: int
    y: int
    size: int
    upside_down: bool


def pips(card: Card) -> list[Pip]:
    mirrored, single = _LAYOUTS.get(card.rank, ((), ()))
    size = 54 if card.rank == ACE else 18 if card.rank >= 9 else 22
    return [
        Pip(x - size // 2, y - size // 2, size, upside_down)
        for points, upside_down in (((*mirrored, *single), False), (mirrored, True))
        for x, y in points
    ]


@cache
def court_pictures() -> dict[Card, bytes]:
    output = subprocess.check_output(["node", "tools/site/courts.mjs"], cwd=ROOT)
    return {Card.parse(code): svg.encode() for code, svg in json.loads(output).items()}
