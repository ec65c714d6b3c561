"""A game that belongs to this device."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from hashlib import sha256
from typing import Any, Self

from app.decoder import Count, DecodeError, decode_or_none
from app.storage.formats import NewerSaveError, SaveFields, read_save, write_save
from engine import Record, link
from engine.link import Fault, LinkError
from engine.names import clean_name


@dataclass(frozen=True, kw_only=True)
class Save:
    """A record, and what else this device knows of its game.

    A feature may keep fields of its own in `extras`, or read its saves as a subclass.
    """

    id: str
    record: Record
    started: datetime
    """The time is in the player's time zone of that moment."""
    origin: str
    open_hands: bool
    assisted: bool = False
    awaits_first_card: bool = False
    """The last deal's score sheet has been closed, and nothing is laid in the next deal yet."""
    ended: datetime | None = None
    fork_of: str = ""
    """If a game went two ways, the saves after the first have ids of their own, and its id here."""
    began_at: int = 0
    """How many cards were laid already when the game came from a link."""
    earlier_wins: tuple[int, ...] = ()
    """In a rematch, how many of the games before it each seat has won."""
    helped_at: int | None = None
    """The fewest cards with which a copy of this game is known to have been assisted."""
    name_changes: int = 0
    """How often its player has said who they are, so that a merge keeps the last answer."""
    practice: bool = False
    """This device had played these cards before, so the game earns nothing and counts apart."""
    played_as: tuple[str, ...] = ()
    """If the record's names came in a link: for each seat, the name of the person here."""
    extras: Mapping[str, Any] = field(default_factory=dict)
    """The stored fields that the core doesn't know. It writes them back untouched."""

    @staticmethod
    def new(record: Record, started: datetime, origin: str) -> "Save":
        return Save(
            id=os.urandom(8).hex(),
            record=record,
            started=started,
            origin=origin,
            # Two people alone know each other's cards anyway, so their hands start open.
            open_hands=len(record.seats) == len(record.people) == 2,
            began_at=len(record.moves),
        )

    def replace(self, **fields: Any) -> Self:
        return replace(self, **fields)

    @property
    def game_id(self) -> str:
        return self.fork_of or self.id

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people played on this device."""
        return self.record.people

    @property
    def names(self) -> tuple[str, ...]:
        """For each seat, the name of whomever the game counts for."""
        return self.played_as or self.record.given_names

    @property
    def named_record(self) -> Record:
        """The record as it is shown and sent. A link's name stays in a seat that has no other."""
        record = self.record
        if not self.played_as:
            return record
        if record.rival:
            return replace(record, own_name=self.played_as[record.people[0]])
        names = (own or given for own, given in zip(self.played_as, record.names, strict=True))
        return replace(record, names=tuple(names))

    @property
    def is_played(self) -> bool:
        """Whether a person here has laid a card in it, or has had help with one."""
        cards = range(self.began_at, len(self.record.moves))
        people = self.people
        return bool(people) and (
            self.assisted or any(self.record.seat_laying(number) in people for number in cards)
        )

    @property
    def kinds(self) -> tuple[str, ...]:
        """For each seat, "human" if the game counts for a person there, or else a bot's level."""
        return self.record.seats

    @property
    def stand_in_cards(self) -> frozenset[int]:
        """The numbers, from 0, of the cards that a bot laid in a person's seat."""
        return frozenset()

    def continues(self, earlier: "Save") -> bool:
        """Whether this is the same game, at the same stage or a later one."""
        return self.record.continues(earlier.record)

    @classmethod
    def combine(cls, stages: list[Self]) -> list[Self]:
        """Begin the merge of one game's stages. A subclass may know how to join some of them."""
        return stages

    def forked(self) -> Self:
        """The same save under another id, which is the same on every device."""
        new_id = sha256((self.id + self.record.to_link()).encode()).hexdigest()[:16]
        return self.replace(id=new_id, fork_of=self.game_id)

    def scores(self) -> tuple[int, ...]:
        """The scores so far. There are none if a card in the record breaks the rules."""
        try:
            return self.record.check().scores
        except LinkError:
            return ()

    def checked(self) -> Self:
        """This save, once every card in it has been replayed by the rules."""
        if not self.scores():
            raise DecodeError
        return self

    # The stored form

    def to_data(self) -> dict[str, Any]:
        return self._written(self.record.to_link(), self.extras)

    def to_text(self) -> str:
        return json.dumps(self.to_data())

    def _written(self, link_text: str, extras: Mapping[str, Any]) -> dict[str, Any]:
        values = {**vars(self), "link": link_text}
        return write_save(SaveFields._make([values[name] for name in SaveFields._fields]), extras)

    @classmethod
    def from_fields(cls, fields: SaveFields, record: Record, **more: Any) -> Self:
        """A spoilt running score is dropped, since the game is whole without it."""
        values: dict[str, Any] = fields._asdict() | {"earlier_wins": ()}
        del values["link"]
        if len(fields.played_as) not in (0, len(record.seats)):
            raise DecodeError
        values["played_as"] = tuple(map(clean_name, fields.played_as))
        if len(fields.earlier_wins) == len(record.seats):
            values["earlier_wins"] = decode_or_none(tuple[Count, ...], [*fields.earlier_wins]) or ()
        return cls(record=record, **values, **more)


SaveReader = Callable[[SaveFields, Mapping[str, str], Mapping[str, Any]], Save | None]
"""It takes a save's fields, the keys of its link and its extras. None means "not my save"."""


def save_from_data(data: Any, readers: Iterable[SaveReader] = ()) -> Save:
    """Read a save quickly: its checksum is verified, but its moves wait for `Save.checked`."""
    fields, extras = read_save(data)
    try:
        keys = stored_link_keys(fields.link)
        for reader in readers:
            if save := reader(fields, keys, extras):
                return save
        return Save.from_fields(fields, Record.from_fields(keys), extras=extras)
    except LinkError as error:
        is_newer = error.reason in (Fault.NEWER, Fault.INVITATION)
        raise (NewerSaveError if is_newer else DecodeError) from error


def stored_link_keys(text: str) -> dict[str, str]:
    """A stored link must have its checksum."""
    keys = link.read(text)
    if "sum" not in keys:
        raise LinkError(Fault.CUT)
    return keys
