"""The save of a game at a table, and how two copies of it merge."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, reduce
from typing import Any, Self

from app.decoder import Count, DecodeError
from app.storage.saves import Save, stored_link_keys
from engine import Record, link
from engine.rules import BOT_LEVELS, HUMAN
from engine.shared_table import SharedTable


@dataclass(frozen=True, kw_only=True)
class TableSave(Save):
    table: SharedTable
    """What the record comes from. A finished record keeps its players, whoever sits there later."""
    seen: Count = 0
    """How many of the cards this device has shown."""
    own_seats: tuple[Count, ...] = ()
    """The seats of a finished game that count for this device."""

    @classmethod
    def of(cls, table: SharedTable, started: datetime) -> Self:
        """A new save for the table's game."""
        fields: dict[str, Any] = {"started": started, "players": ("",) * len(table.seats)}
        return cls(kind="table", id=table.game_id, record=table.record, table=table, **fields)

    @cached_property
    def people(self) -> tuple[int, ...]:
        return self.own_seats

    @property
    def seats(self) -> tuple[str, ...]:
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

    def merged(self, other: Self) -> Self | None:
        """There is one save for each ending. Until there is one, the table's merge settles it."""
        both = self, other
        copies = [save for save in both if save.is_finished] or both
        if copies[0].is_finished and copies[0].record.moves != copies[-1].record.moves:
            return None
        latest = self.table.merge(other.table)
        table = reduce(SharedTable.merge, (copy.table for copy in copies))
        table = table._replace(seats=latest.seats, endings=latest.endings)
        records = (copy.record for copy in copies)
        seen, awaits_first_card = max((copy.seen, copy.awaits_first_card) for copy in copies)
        return copies[0].replace(
            table=table,
            record=max(records, key=Record.to_link) if table.is_finished else table.record,
            players=max(copy.players for copy in copies),
            started=min((save.started for save in both), key=_moment),
            ended=min((copy.ended for copy in copies if copy.ended), key=_moment, default=None),
            open_hands=self.open_hands and other.open_hands,
            seen=seen,
            awaits_first_card=awaits_first_card,
            own_seats=tuple(sorted({seat for copy in copies for seat in copy.own_seats})),
            fork=self.fork,
        )

    def to_data(self) -> dict[str, Any]:
        """Until the game is over, nothing that is stored or exported holds its seed."""
        data = super().to_data()
        if not self.is_finished:
            data["link"] = data.pop("table")
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        if not link.is_invitation(keys := stored_link_keys(data.get("table") or data.get("link"))):
            raise DecodeError
        table = SharedTable.from_fields(keys)
        own = stored_link_keys(data.get("link"))
        record = Record.from_fields(own) if data.get("table") else table.record
        save = cls.with_record(data | {"table": table}, record)
        is_same_game = replace(table.record, seats=record.seats, names=record.names) == record
        has_seats = all(seat < len(record.seats) for seat in save.own_seats)
        if not (is_same_game and has_seats and table.game_id == save.id):
            raise DecodeError
        return save


def _moment(time: datetime) -> tuple[datetime, str]:
    """One moment in two time zones is a tie, which the text settles."""
    return time, time.isoformat()
