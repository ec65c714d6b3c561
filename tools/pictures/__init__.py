"""Redraws the committed pictures, from the game itself."""
