"""Puzzles from the last two tricks, and the lessons that lead into them."""
