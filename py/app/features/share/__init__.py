"""Sending a game to someone as a link."""
