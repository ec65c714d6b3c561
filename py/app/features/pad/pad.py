"""One match that is played with a real deck, as an immutable value.

Who takes a trick, and what five cards are worth, are left to the engine.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from app.decoder import Count, Seconds
from app.storage.scored_games import ScoredGame
from app.storage.tally import ScoredTrick
from app.text.language import N_
from engine import Card, Record, score
from engine.rules import TRICKS_PER_DEAL
from engine.scoring import Combination, Score
from engine.view import Board, Trick

COMBINATIONS = {combination.name.lower(): combination for combination in Combination}


class Entry(NamedTuple):
    """What was last written for one trick. Of two entries for a trick, the greater is the later."""

    time: Seconds
    """Seconds since the pad was started."""
    trick: str
    """Either a combination's name, such as "two_pair", or five cards with spaces between them."""
    is_undone: bool = False
    """An undone trick keeps its entry, so that an older copy of the pad can't bring it back."""


class OpenDeal(NamedTuple):
    """The deal that the pad was last turned to, from 0, and when that was."""

    time: Seconds = 0
    number: Count = 0


@dataclass(frozen=True)
class Pad:
    record: Record
    """Who plays, and by what rules. It has no moves, and its seed is the pad's key."""
    started: datetime
    follows: str = ""
    """In a rematch, the key of the pad before it."""
    entries: tuple[Entry, ...] = ()
    open_deal: OpenDeal = OpenDeal()  # noqa: RUF009 (a named tuple can't be changed)

    @property
    def key(self) -> str:
        return self.record.seed

    @property
    def id(self) -> str:
        return f"pad:{self.key}"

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

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(board.scores for board in self.boards), strict=True)))

    @cached_property
    def as_scored_game(self) -> ScoredGame:
        tricks = tuple(
            ScoredTrick(trick.score.points, text_of(trick.cards), trick.taker)
            for board in self.boards
            for trick in board.tricks
            if trick.score.points
        )
        names, counted_as = self.record.names, N_("With real cards: {n}")
        return ScoredGame(
            self.id, self.started, names, self.scores, tricks, self.is_finished, counted_as
        )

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
        return replace(self, entries=tuple(entries))

    def _time_of_change(self, now: datetime) -> int:
        """A change is later than all before it, even if the clock has been set back."""
        latest = max([self.open_deal.time, *(entry.time for entry in self.entries)])
        return max(int((now - self.started).total_seconds()), latest + 1)

    def merged(self, other: "Pad") -> "Pad":
        """Two copies of one pad merge trick by trick, and the later entry for each is kept.

        Only a file that was edited can differ in anything else, and then one copy's set-up is kept.
        """
        entries = (max(filter(None, pair)) for pair in zip_longest(self.entries, other.entries))
        return replace(
            max(self, other, key=_set_up),
            entries=tuple(entries),
            open_deal=max(self.open_deal, other.open_deal),
        )


def _set_up(pad: Pad) -> tuple[int, str, str, str]:
    """The number of deals comes first, so that the greater set-up has room for all entries."""
    return pad.record.deals, pad.record.to_link(), pad.started.isoformat(), pad.follows


def cards_in(trick: str) -> tuple[Card, ...]:
    """A trick that was scored by its combination has none."""
    return () if trick in COMBINATIONS else tuple(map(Card.parse, trick.split()))


def text_of(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
