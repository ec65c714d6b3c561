"""A table's secret and settings, and all that they decide."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from engine import link
from engine.link import Fault, LinkError
from engine.record import Record
from engine.rules import ROBOT


class Invitation(NamedTuple):
    secret: str
    first_game: Record
    """With no names and no moves. Each of its "human" seats is there to be taken."""

    @classmethod
    def new(cls, settings: Mapping[str, str]) -> "Invitation":
        return cls.from_fields({**settings, "table": os.urandom(16).hex()})

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "Invitation":
        if not re.fullmatch("[A-Za-z0-9]{26,32}", fields["table"]):
            raise LinkError(Fault.BAD_VALUE, "table")
        secret = fields["table"].lower()
        settings = {key: fields[key] for key in link.SETTING_KEYS if key in fields}
        first_game = Record.from_fields(settings | {"seed": _seed(secret, 0)})
        if ROBOT in first_game.seats or first_game.is_alone or not first_game.people:
            raise LinkError(Fault.BAD_VALUE, "seats")
        return cls(secret, first_game)

    def to_fields(self) -> dict[str, str]:
        return self.first_game.settings() | {"table": self.secret}

    @lru_cache(maxsize=64)  # noqa: B019 (an invitation is a small value)
    def played_as(self, way: str, deals: int) -> "Invitation":
        """The same cards and seats, in another way or at another length."""
        return self.from_fields(self.to_fields() | {"way": way, "deals": str(deals)})

    @lru_cache(maxsize=256)  # noqa: B019
    def game(self, number: int) -> Record:
        """The table's game of this number, from 0. Each number moves the first dealer on a seat."""
        dealer = (self.first_game.dealer + number) % len(self.first_game.seats)
        return replace(self.first_game, seed=_seed(self.secret, number), dealer=dealer)

    def game_after(self, number: int) -> int:
        """A rematch takes the next number at which the deal goes on from the last dealer."""
        return number + (self.first_game.deals - 1) % len(self.first_game.seats) + 1

    @property
    def id(self) -> str:
        """The name under which a device keeps the table."""
        return self.derive("id").hex()[:16]

    def derive(self, label: str) -> bytes:
        """32 bytes that belong to this table, and tell nothing of it or of any other label's."""
        settings = "/".join(self.first_game.settings().values())
        return sha256(f"{self.secret}/{label}/{settings}".encode()).digest()


def _seed(secret: str, number: int) -> str:
    return sha256(f"{secret}/seed/{number}".encode()).hexdigest()[:32]
