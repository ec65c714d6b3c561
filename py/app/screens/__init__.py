"""The parts that fill the page, one at a time."""
