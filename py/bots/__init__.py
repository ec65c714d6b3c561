"""Opponents and partners. Each is given a View, so it knows only what its seat may know."""

from bots.animals import LADDER
from bots.levels import choose_card

__all__ = ["LADDER", "choose_card"]
