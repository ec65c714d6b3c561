"""Opponents and partners. Each is given a View, so it knows only what its seat may know."""

from bots.levels import choose_card
from engine.animals import LADDER

__all__ = ["LADDER", "choose_card"]
