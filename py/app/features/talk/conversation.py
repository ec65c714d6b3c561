"""What each seat is saying in one game."""

from collections import defaultdict, deque
from collections.abc import Callable
from itertools import count

from app.features.talk.reactions import FACES, PHRASES
from app.text.language import Message, _

SECONDS_SHOWN = 3.5
MOST_IN_A_BURST = 4
BURST_SECONDS = 8
"""A seat that has said the most within this time is not heard until it has passed."""


class Said:
    """A reaction that anyone can send or, with words of its own, an animal's line."""

    def __init__(self, number: int, reaction: str, until: float, line: Message | None) -> None:
        self.number, self.reaction, self.until, self.line = number, reaction, until, line

    def text(self) -> str:
        return self.line() if self.line else _((FACES | PHRASES)[self.reaction])


class Conversation:
    def __init__(self, game_key: str, clock: Callable[[], float]) -> None:
        self.game_key, self._clock, self._numbers = game_key, clock, count()
        self.on_show: dict[int, Said] = {}
        self.has_just_ended = False
        """The last card was seen to be laid, and no bot has reacted to the result yet."""
        self._times = defaultdict[int, deque[float]](lambda: deque(maxlen=MOST_IN_A_BURST))

    def may_speak(self, seat: int) -> bool:
        times = self._times[seat]
        return len(times) < MOST_IN_A_BURST or self._clock() - times[0] >= BURST_SECONDS

    def show(self, seat: int, reaction: str, line: Message | None = None) -> None:
        """It takes the place of what that seat was saying, unless it is part of a flood."""
        if self.may_speak(seat):
            self._times[seat].append(now := self._clock())
            self.on_show[seat] = Said(next(self._numbers), reaction, now + SECONDS_SHOWN, line)

    def end_before(self, time: float) -> None:
        self.on_show = {seat: said for seat, said in self.on_show.items() if said.until > time}
