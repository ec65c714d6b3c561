"""When to try a relay again."""

from math import inf
from random import uniform

# Seconds from the start of one try at a relay to the next, before jitter shortens them.
FIRST_RETRY = 1
RETRY_GROWTH = 1.3
LONGEST_RETRY = 60


class Tries:
    """One relay's address, and how the tries at it have gone."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.is_being_tried = self.has_failed = False
        self.last_try = self.next_try = -inf
        self.wait: float = FIRST_RETRY

    def start_afresh(self) -> None:
        self.wait, self.next_try = FIRST_RETRY, self.last_try + FIRST_RETRY

    def note_try(self, now: float) -> None:
        self.is_being_tried, self.last_try = True, now
        self.next_try = now + self.wait * uniform(0.75, 1)
        self.wait = min(self.wait * RETRY_GROWTH, LONGEST_RETRY)
