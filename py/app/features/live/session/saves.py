"""The save of a game at a table, and how two copies of it merge."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from typing import Any, NamedTuple, Self

from app.decoder import Count, DecodeError, decode
from app.storage.formats import SaveFields
from app.storage.saves import Save, stored_link_keys
from engine import Record, link
from engine.rules import BOT_LEVELS, HUMAN
from engine.shared_table import SharedTable


class TableFields(NamedTuple):
    """The stored fields that a table adds to a save."""

    table: str = ""
    seen: Count = 0
    own_seats: tuple[Count, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TableSave(Save):
    table: SharedTable
    """What the record comes from. A finished record keeps its players, whoever sits there later."""
    seen: int = 0
    """How many of the cards this device has shown."""
    own_seats: tuple[int, ...] = ()
    """The seats of a finished game that count for this device."""

    @classmethod
    def of(cls, table: SharedTable, started: datetime) -> Self:
        """A new save for the table's game."""
        return cls(
            id=table.game_id,
            record=table.record,
            table=table,
            started=started,
            origin="link",
            open_hands=False,
            earlier_wins=table.wins,
        )

    @property
    def people(self) -> tuple[int, ...]:
        return self.own_seats

    @property
    def kinds(self) -> tuple[str, ...]:
        """A seat counts for its player even if a bot finished the game for them."""
        seats = enumerate(zip(self.record.seats, self.record.names, strict=True))
        return tuple(HUMAN if name or n in self.own_seats else kind for n, (kind, name) in seats)

    @property
    def stand_in_cards(self) -> frozenset[int]:
        cards = zip(self.table.turns, self.table.laid_by, strict=False)
        return frozenset(
            number
            for number, (seat, player) in enumerate(cards)
            if player in BOT_LEVELS and self.record.seats[seat] == HUMAN
        )

    def continues(self, earlier: Save) -> bool:
        if not (isinstance(earlier, TableSave) and self.game_id == earlier.game_id):
            return super().continues(earlier)
        moves, earlier_moves = self.record.moves, earlier.record.moves
        wins_merge = self.table.merge(earlier.table).moves == moves
        is_further = moves[: len(earlier_moves)] == earlier_moves
        return is_further or (wins_merge and not earlier.record.is_finished)

    @classmethod
    def combine(cls, stages: list[Self]) -> list[Self]:
        """There is one save for each ending. Until there is one, the table's merge settles it."""
        table = reduce(SharedTable.merge, (stage.table for stage in stages))
        started = min((stage.started for stage in stages), key=_moment)
        open_hands = all(stage.open_hands for stage in stages)
        endings = defaultdict(list)
        for stage in stages:
            if stage.record.is_finished:
                endings[stage.record.moves].append(stage)
        return [
            cls._joined(copies, table).replace(started=started, open_hands=open_hands)
            for copies in endings.values() or [stages]
        ]

    @classmethod
    def _joined(cls, copies: list[Self], latest: SharedTable) -> Self:
        """One save for these copies of a game, with the seats as they were last known."""
        table = reduce(SharedTable.merge, (copy.table for copy in copies))
        table = table._replace(seats=latest.seats, endings=latest.endings)
        records = (copy.record for copy in copies)
        seen, awaits_first_card = max((copy.seen, copy.awaits_first_card) for copy in copies)
        return copies[0].replace(
            table=table,
            record=max(records, key=Record.to_link) if table.is_finished else table.record,
            ended=min((copy.ended for copy in copies if copy.ended), key=_moment, default=None),
            seen=seen,
            awaits_first_card=awaits_first_card,
            own_seats=tuple(sorted({seat for copy in copies for seat in copy.own_seats})),
            earlier_wins=max(copy.earlier_wins for copy in copies),
        )

    def to_data(self) -> dict[str, Any]:
        """Until the game is over, nothing that is stored or exported holds its seed."""
        table, is_over = self.table.to_link(), self.record.is_finished
        own = {"table": table if is_over else "", "seen": self.seen, "own_seats": [*self.own_seats]}
        extras = {**self.extras, **{name: value for name, value in own.items() if value}}
        return self._written(self.record.to_link() if is_over else table, extras)


def read_table_save(
    fields: SaveFields, keys: Mapping[str, str], extras: Mapping[str, Any]
) -> TableSave:
    own = decode(TableFields, extras)
    if not link.is_invitation(table_keys := stored_link_keys(own.table) if own.table else keys):
        raise DecodeError
    table = SharedTable.from_fields(table_keys)
    record = Record.from_fields(keys) if own.table else table.record
    others = {name: value for name, value in extras.items() if name not in TableFields._fields}
    save = TableSave.from_fields(
        fields, record, table=table, seen=own.seen, own_seats=own.own_seats, extras=others
    )
    is_same_game = replace(table.record, seats=record.seats, names=record.names) == record
    has_seats = all(seat < len(record.seats) for seat in save.own_seats)
    if not (is_same_game and has_seats and table.game_id == save.game_id):
        raise DecodeError
    return save


def _moment(time: datetime) -> tuple[datetime, str]:
    """One moment in two time zones is a tie, which the text settles."""
    return time, time.isoformat()
