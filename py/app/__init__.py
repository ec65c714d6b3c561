"""The game as a player meets it: intents go in, scenes come out. Runs under plain CPython."""
