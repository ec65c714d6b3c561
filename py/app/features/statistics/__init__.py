"""The player's record, collection and recent games."""
