"""Help during a deal: hints, undo, and the tips of a first game."""
