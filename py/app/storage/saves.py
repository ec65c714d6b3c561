"""A game that belongs to this device."""

import os
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, Self

from app.decoder import Count, DecodeError, decode, encode
from app.storage.documents import Id
from engine import Card, Record, link
from engine.link import LinkError
from engine.rules import TRICK_SIZE, stars_for
from engine.scoring import Combination

VERSION = 2
_POINTS = {each.value for each in Combination}


class Tally(NamedTuple):
    """A finished game is stored with these figures, so that thousands add up with no replay."""

    scores: tuple[int, ...]
    points: tuple[int, ...]
    """Those of each trick, in order. Only the tricks of this device's people are sure to show."""


@dataclass(frozen=True, kw_only=True)
class Save:
    """A record, and what else this device knows of its game. A kind may have a subclass."""

    kind: str
    id: Id
    record: Record
    started: datetime
    """The time is in the player's time zone of that moment."""
    players: tuple[str, ...]
    """For each seat, the id of the person who played it, if that is known."""
    ended: datetime | None = None
    open_hands: bool = False
    assisted: bool = False
    practice: bool = False
    """This device had played these cards before, so the game earns nothing and counts apart."""
    awaits_first_card: bool = False
    """The last deal's score sheet has been closed, and nothing is laid in the next deal yet."""
    began_at: Count = 0
    """How many cards were laid already when the game came from a link."""
    corrections: Count = 0
    """How often it has been said who plays, so that a merge keeps the last answer."""
    fork: Count = 0
    """If the game went several ways, this device numbers them from 0."""
    stored_tally: Any = field(default=None, compare=False)

    @classmethod
    def new(cls, kind: str, record: Record, started: datetime, players: tuple[str, ...]) -> Self:
        return cls(
            kind=kind,
            id=os.urandom(8).hex(),
            record=record,
            started=started,
            players=players,
            # Two people alone know each other's cards anyway, so their hands start open.
            open_hands=len(record.seats) == len(record.people) == 2,
            began_at=len(record.moves),
        )

    def replace(self, **fields: Any) -> Self:
        return replace(self, **fields)

    @cached_property
    def key(self) -> str:
        return cards_key(self.record) + self.id + (f"-{self.fork}" if self.fork else "")

    @property
    def time(self) -> datetime:
        """A game is dated by its end or, until then, by its start."""
        return self.ended or self.started

    @property
    def is_finished(self) -> bool:
        return self.record.is_finished

    @cached_property
    def people(self) -> tuple[int, ...]:
        """The seats that people played on this device."""
        return self.record.people

    @property
    def is_played(self) -> bool:
        """Whether a person here has laid a card in it, or has had help with one."""
        turns = self.record.turns[self.began_at : len(self.record.moves)]
        return any(self.assisted or seat in turns for seat in self.people)

    @property
    def stand_in_cards(self) -> frozenset[int]:
        """The numbers, from 0, of the cards that a bot laid in a person's seat."""
        return frozenset()

    @cached_property
    def tally(self) -> Tally | None:
        """It is None if a card breaks the rules. A spoilt stored one is worked out again."""
        record = self.record
        match self.stored_tally:
            case [[*scores], [*points]] if {*map(type, scores + points)} == {int}:
                is_whole = len(points) * TRICK_SIZE == len(record.moves)
                if is_whole and len(scores) == len(record.seats) and _POINTS.issuperset(points):
                    return Tally(tuple(scores), tuple(points))
        try:
            match = self.record.check()
        except LinkError:
            return None
        tricks = (trick for deal in match.deals for trick in deal.tricks)
        return Tally(match.scores, tuple(trick.score.points for trick in tricks))

    @property
    def scores(self) -> tuple[int, ...]:
        return self.tally.scores if self.tally else ()

    @property
    def stars(self) -> int:
        """Those that a team's total earns."""
        return stars_for(sum(self.scores), len(self.record.seats))

    def points_taken_by(self, seat: int) -> dict[int, int]:
        """By the trick's number in the match, the points of each that scored for this seat."""
        takers, tally = self.record.turns[TRICK_SIZE - 1 :: TRICK_SIZE], self.tally
        tricks, is_team = enumerate(tally.points if tally else ()), self.record.rules.team
        return {n: points for n, points in tricks if points and (is_team or takers[n] == seat)}

    def cards_of(self, trick: int) -> tuple[Card, ...]:
        return self.record.moves[trick * TRICK_SIZE :][:TRICK_SIZE]

    def continues(self, earlier: "Save") -> bool:
        """Whether this is the same game, at the same stage or a later one."""
        return self.record.continues(earlier.record)

    def merged(self, other: Self) -> Self | None:
        """The further stage, with any help and the last word on its players."""
        behind, ahead = sorted((self, other), key=_stage)
        if not ahead.continues(behind):
            return None
        corrections, players = max((each.corrections, each.players) for each in (self, other))
        return ahead.replace(
            assisted=self.assisted or other.assisted,
            practice=self.practice or other.practice,
            corrections=corrections,
            players=players,
        )

    # The stored form

    def to_data(self) -> dict[str, Any]:
        data = {"version": VERSION, **encode(self)}
        data.pop("stored_tally", None)
        data["link"] = data.pop("record")
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """The link's checksum is verified, but its moves wait for `tally`."""
        return cls.with_record(data, Record.from_fields(stored_link_keys(data.get("link"))))

    @classmethod
    def with_record(cls, data: dict[str, Any], record: Record) -> Self:
        save = decode(cls, data | {"record": record})
        if len(save.players) != len(record.seats):
            raise DecodeError
        return save


def cards_key(record: Record) -> str:
    """The keys of all games with these cards begin so, and tell nothing of the cards."""
    return sha256(record.seed.encode()).hexdigest()[:10] + "-"


def stored_link_keys(text: object) -> dict[str, str]:
    return link.read_stored(decode(str, text))


def _stage(save: Save) -> tuple[object, ...]:
    """Of two copies with the same cards, the one that ended first stands."""
    progress = len(save.record.moves), save.awaits_first_card, -save.time.timestamp()
    return *progress, not save.open_hands, save.started.isoformat(), save.record.first
