"""Opponents for Choice. Each is given a View, so it knows only what its seat may know."""

from bots.levels import choose_card

__all__ = ["choose_card"]
