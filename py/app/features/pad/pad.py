"""One match that is played with a real deck, as an immutable value.

Who takes a trick, and what five cards are worth, are left to the engine.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import zip_longest
from typing import Annotated, Any, NamedTuple, Self

from app.decoder import Count, DecodeError, Seconds
from app.storage.saves import Save, Tally
from engine import Card, score
from engine.cards import DECK
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.scoring import Combination, Score
from engine.view import Board, Trick

COMBINATIONS = {combination.name.lower(): combination for combination in Combination}
_CODES = set(map(str, DECK))


def _is_trick(text: str) -> bool:
    return text in COMBINATIONS or len(text.split()) == len(_CODES & {*text.split()}) == TRICK_SIZE


class Entry(NamedTuple):
    """What was last written for one trick. Of two entries for a trick, the greater is the later."""

    time: Seconds
    """Seconds since the pad was started."""
    trick: Annotated[str, _is_trick]
    """Either a combination's name, such as "two_pair", or five cards with spaces between them."""
    is_undone: bool = False
    """An undone trick keeps its entry, so that an older copy of the pad can't bring it back."""


class OpenDeal(NamedTuple):
    """The deal that the pad was last turned to, from 0, and when that was."""

    time: Seconds = 0
    number: Count = 0


@dataclass(frozen=True, kw_only=True)
class Pad(Save):
    """Its record says who plays, and by what rules, and has no moves."""

    entries: tuple[Entry, ...] = ()
    open_deal: OpenDeal = OpenDeal()  # noqa: RUF009 (a named tuple can't be changed)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        record = (pad := super().from_data(data)).record
        has_room = len(pad.entries) <= record.deals * TRICKS_PER_DEAL
        is_sound = has_room and pad.open_deal.number < record.deals and not record.moves
        if not (is_sound and len(record.people) == len(record.seats)):
            raise DecodeError
        return pad

    @cached_property
    def tricks(self) -> tuple[str, ...]:
        """Those that count. An undone one counts again if another device has scored past it."""
        standing = [n for n, entry in enumerate(self.entries, 1) if not entry.is_undone]
        return tuple(entry.trick for entry in self.entries[: max(standing, default=0)])

    @property
    def is_finished(self) -> bool:
        return len(self.tricks) == self.record.deals * TRICKS_PER_DEAL

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """Each deal so far. A finished deal stays the last until the pad is turned to the next."""
        count = len(self.tricks)
        last = max((count - 1) // TRICKS_PER_DEAL, self.open_deal.number)
        return tuple(map(self._board, range(min(last, count // TRICKS_PER_DEAL) + 1)))

    def _board(self, number: int) -> Board:
        board = self.record.empty_board(number)
        tricks = []
        for place, text in enumerate(self.tricks[number * TRICKS_PER_DEAL :][:TRICKS_PER_DEAL]):
            cards = cards_in(text)
            result = score(cards, board.rules) if cards else Score(COMBINATIONS[text], frozenset())
            tricks.append(Trick(cards, board.seat_taking(place), result))
        return replace(board, tricks=tuple(tricks))

    @cached_property
    def tally(self) -> Tally:
        scores = map(sum, zip(*(board.scores for board in self.boards), strict=True))
        points = (trick.score.points for board in self.boards for trick in board.tricks)
        return Tally(tuple(scores), tuple(points))

    def cards_of(self, trick: int) -> tuple[Card, ...]:
        return cards_in(self.tricks[trick])

    # Changes

    def with_trick(self, number: int, trick: str, now: datetime) -> "Pad":
        """Score the next trick, or correct an earlier one. The match's first has the number 0."""
        return self._with_tricks((*self.tricks[:number], trick, *self.tricks[number + 1 :]), now)

    def without_last_trick(self, now: datetime) -> "Pad":
        tricks = self.tricks[:-1]
        return self._with_tricks(tricks, now).turned_to(len(tricks) // TRICKS_PER_DEAL, now)

    def turned_to(self, deal: int, now: datetime) -> "Pad":
        return replace(self, open_deal=OpenDeal(self._time_of_change(now), deal))

    def _with_tricks(self, tricks: Sequence[str], now: datetime) -> "Pad":
        """Only the entries that change get a new time."""
        time, entries = self._time_of_change(now), []
        for trick, old in zip_longest(tricks, self.entries):
            new = Entry(time, trick) if trick else Entry(time, old.trick, is_undone=True)
            entries.append(old if old and old._replace(time=time) == new else new)
        pad = replace(self, entries=tuple(entries))
        return replace(pad, ended=(self.ended or now) if pad.is_finished else None)

    def _time_of_change(self, now: datetime) -> int:
        """A change is later than all before it, even if the clock has been set back."""
        latest = max([self.open_deal.time, *(entry.time for entry in self.entries)])
        return max(int((now - self.started).total_seconds()), latest + 1)

    def merged(self, other: Self) -> Self:
        """Trick by trick, the later entry is kept. So is the later correction of the set-up."""
        entries = (max(filter(None, pair)) for pair in zip_longest(self.entries, other.entries))
        return replace(
            max(self, other, key=_set_up),
            entries=tuple(entries),
            open_deal=max(self.open_deal, other.open_deal),
            ended=max((each.ended for each in (self, other) if each.ended), default=None),
        )


def _set_up(pad: Pad) -> tuple[object, ...]:
    """The number of deals comes first, so that the greater set-up has room for all entries."""
    return pad.record.deals, pad.corrections, pad.record.to_link(), pad.players, pad.started


def cards_in(trick: str) -> tuple[Card, ...]:
    """A trick that was scored by its combination has none."""
    return () if trick in COMBINATIONS else tuple(map(Card.parse, trick.split()))
