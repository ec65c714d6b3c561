"""All that a table's screens may know, at one moment."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from app.features.live.protocol.relays import Status
from app.features.live.session.saves import TableSave
from engine.shared_table import SharedTable


class Snapshot(NamedTuple):
    table: SharedTable
    device: str
    is_open: bool = False
    """False until the stored games have been read. Nothing of the table is shown before that."""
    is_removed: bool = False
    """Another tab has deleted the game, or has finished and archived it."""
    status: Status = Status.CONNECTING
    needs_update: bool = False
    has_heard_who_is_there: bool = False
    faces: tuple[str, ...] = ()
    """For each seat, the face that another device has said its player wears, if any."""
    watchers: int = 0
    """How many other devices are watching."""
    is_watching: bool = False
    wants_seat: bool = False
    """The player has asked to sit down, and the device is waiting to hear which seats are free."""
    seats_had: frozenset[int] = frozenset()
    """The seats that this device has held in the table's game. It may take no other."""
    asked_seat: int | None = None
    """The player has said that this seat is theirs, and its holder has yet to agree or be away."""
    present_devices: frozenset[str] = frozenset()
    was_refused: bool = False
    requests: Mapping[str, int] = MappingProxyType({})
    """By the device, each of this device's seats that another is asking for."""
    is_idle: bool = False
    game: TableSave | None = None
    """The game on show, which may be a result that the table has left behind. None in the lobby."""
    save_key: str = ""
    """The save that a reload should come back to, if there is one."""
    forked_games: frozenset[int] = frozenset()
    """The numbers of the games that have more than one ending on this device."""

    @property
    def own_seats(self) -> tuple[int, ...]:
        """Claims included."""
        return self.table.seats_of(self.device)

    @property
    def is_seated(self) -> bool:
        return self.table.is_seated(self.device)

    @property
    def lent_seats(self) -> tuple[int, ...]:
        """The seats in which a bot stands in for this device."""
        seats = enumerate(self.table.seats)
        return tuple(n for n, seat in seats if seat.is_bot and seat.owner == self.device)

    @property
    def unheard_seats(self) -> tuple[int, ...]:
        """The seats of other people who are not known to be at the table."""
        seats, here = enumerate(self.table.seats), {self.device, *self.present_devices}
        return tuple(n for n, seat in seats if seat.is_person and seat.holder not in here)

    @property
    def away_seats(self) -> tuple[int, ...]:
        return self.unheard_seats if self.has_heard_who_is_there else ()

    @property
    def has_turn(self) -> bool:
        return self.is_seated and self.table.turn in self.own_seats

    @property
    def absent_awaited(self) -> int | None:
        """The seat of the person whose card is awaited, if they are away and may come back."""
        seat = self.table.awaited
        if seat is None or self.table.seats[seat].has_left or not self.is_seated:
            return None
        return seat if seat in self.away_seats else None

    @property
    def plays_by_links(self) -> bool:
        return self.status.leaves_only_links

    @property
    def seats_for_bots(self) -> tuple[int, ...]:
        """A person's seat needs this device to see them away, unless the page can use no relay."""
        absent = self.unheard_seats if self.plays_by_links else self.away_seats
        return (*self.table.free_seats, *absent) if self.is_seated else ()

    def is_present(self, seat: int) -> bool:
        """Whether the seat's player is at the table on another device, even if a bot stands in."""
        return self.table.seats[seat].owner in self.present_devices
