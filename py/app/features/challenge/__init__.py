"""A friend plays the same cards against the same bot, and the two games are compared."""
