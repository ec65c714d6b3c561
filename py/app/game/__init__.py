"""The Game protocol, and the game that is played on this device."""
