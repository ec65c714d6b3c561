"""A game shared between devices: all that one of them knows, and how two such states merge.

Merging is commutative, associative and idempotent, so a state may arrive late, twice or never.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from engine import link
from engine.cards import Card
from engine.invitation import Invitation
from engine.link import Fault, LinkError
from engine.names import clean_name
from engine.record import Record, cards_under, letters
from engine.rules import BOT_LEVELS, CARDS_PER_DEAL

NOBODY = "0"
DEVICE_DIGITS = 12

_COUNT = "[0-9]{1,9}"
_DEVICE = f"{NOBODY}|[0-9]{{{DEVICE_DIGITS}}}"
_SEAT = f"({_COUNT})-({_DEVICE}|{'|'.join(BOT_LEVELS)})-({_DEVICE})-({_COUNT})"


class SharedSeat(NamedTuple):
    """What is known of one seat. Of two, the greater tuple wins."""

    changes: int = 0
    holder: str = NOBODY
    """A device's id, or a bot's level."""
    taken_from: str = NOBODY
    """The device that held it before."""
    wanted_game: int = 0
    """The number of the last rematch that its player asked for."""
    name: str = ""

    @property
    def is_free(self) -> bool:
        return self.holder == NOBODY

    @property
    def is_bot(self) -> bool:
        return self.holder in BOT_LEVELS

    @property
    def is_person(self) -> bool:
        return not (self.is_free or self.is_bot)


class SharedTable(NamedTuple):
    invitation: Invitation
    seats: tuple[SharedSeat, ...]
    game: int = 0
    """The number of the game being played, from 0."""
    moves: tuple[Card, ...] = ()
    """Nothing here replays them: whoever merges in another's state must."""

    @classmethod
    def empty(cls, invitation: Invitation) -> "SharedTable":
        kinds = invitation.first_game.seats
        holders = (kind if kind in BOT_LEVELS else NOBODY for kind in kinds)
        return cls(invitation, tuple(SharedSeat(holder=holder) for holder in holders))

    def merge(self, other: "SharedTable") -> "SharedTable":
        further = max(self, other, key=lambda t: (t.game, len(t.moves), letters(t.moves)))
        return further._replace(seats=tuple(map(max, self.seats, other.seats)))

    def with_seat(self, number: int, **changes: Any) -> "SharedTable":
        """The table after one more change to this seat."""
        seats = list(self.seats)
        seats[number] = seats[number]._replace(changes=seats[number].changes + 1, **changes)
        return self._replace(seats=tuple(seats))

    @property
    def free_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_free)

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.holder == device)

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == self.invitation.first_game.deals * CARDS_PER_DEAL

    @property
    def yet_to_ask(self) -> tuple[int, ...]:
        """The seats that a rematch is waiting for."""
        seats = enumerate(self.seats)
        return tuple(n for n, seat in seats if not seat.is_bot and seat.wanted_game <= self.game)

    @property
    def game_id(self) -> str:
        """The same on every device, so that the game counts once."""
        return self.invitation.derive(f"game/{self.game}").hex()[:16]

    @property
    def record(self) -> Record:
        record = self.invitation.game(self.game)
        kinds = zip(self.seats, record.seats, strict=True)
        return replace(
            record,
            seats=tuple(seat.holder if seat.is_bot else kind for seat, kind in kinds),
            names=tuple(seat.name for seat in self.seats),
            moves=self.moves,
        )

    def state(self) -> dict[str, str]:
        """What this table adds to its invitation, as a link's keys."""
        fields = {"game": str(self.game or ""), "moves": letters(self.moves)}
        for number, seat in enumerate(self.seats):
            if seat.changes:
                counts = seat.changes, seat.holder, seat.taken_from, seat.wanted_game
                fields[link.SEAT_KEYS[number]] = "-".join(map(str, counts))
                fields[link.NAME_KEYS[number]] = seat.name
        return {key: value for key, value in fields.items() if value}

    @classmethod
    def from_state(cls, invitation: Invitation, fields: Mapping[str, str]) -> "SharedTable":
        """A bad value raises a LinkError."""
        seats = list(cls.empty(invitation).seats)
        for number, key in enumerate(link.SEAT_KEYS):
            if key in fields:
                found = re.fullmatch(_SEAT, fields[key])
                if not (found and int(found[1]) and number in invitation.first_game.people):
                    raise LinkError(Fault.BAD_VALUE, key)
                name = clean_name(fields.get(link.NAME_KEYS[number], ""))
                seats[number] = SharedSeat(int(found[1]), found[2], found[3], int(found[4]), name)
        if not re.fullmatch(_COUNT, game := fields.get("game", "0")):
            raise LinkError(Fault.BAD_VALUE, "game")
        return cls(invitation, tuple(seats), int(game), cards_under("moves", fields))

    def to_link(self) -> str:
        return link.write(self.invitation.to_fields() | self.state())

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "SharedTable":
        return cls.from_state(Invitation.from_fields(fields), fields)
