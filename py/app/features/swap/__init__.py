"""A second game with the same cards and the seats swapped, so that luck cancels out."""
