"""The tables of which this device stores a game. Each lasts until the player removes it."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from app.features.live.protocol.replica import Replica
from app.features.live.session.notes import Note, Notes
from app.features.live.session.saves import TableSave
from app.features.live.session.store import device_id
from app.game.services import Services
from app.slices import in_slices
from app.storage.saves import Save
from engine import link
from engine.deal import IllegalCardError
from engine.invitation import Invitation
from engine.link import LinkError
from engine.shared_table import SharedTable
from engine.work import Work

QUIET_DAYS = 30
"""A table that has been quiet for so long is listed, but no longer listened to."""


class LastingTable:
    def __init__(self, invitation: Invitation, device: str) -> None:
        self.id, self.device = invitation.id, device
        self.replica = Replica(SharedTable.empty(invitation), "")
        """It belongs to no device, so merging never makes it take a seat."""
        self.note = Note(self.id)
        self.saves: list[TableSave] = []
        self.stored = self.table
        """The table as this device has stored it, which is less than it may have heard since."""

    @property
    def table(self) -> SharedTable:
        return self.replica.table

    @property
    def faces(self) -> tuple[str, ...]:
        return self.note.faces_after(self.replica.faces)

    @property
    def recency(self) -> tuple[int, float]:
        """The last day on which anything happened, and then when its last game was begun."""
        times = [time for save in self.saves for time in (save.started, save.ended) if time]
        return max(self.note.active, max(times).toordinal()), max(times).timestamp()

    def is_listened_to(self, today: date) -> bool:
        is_own = self.table.is_owner(self.device) or self.table.is_host(self.device)
        return is_own and today.toordinal() - self.recency[0] < QUIET_DAYS

    def load(self, saves: list[TableSave], note: Note) -> None:
        """The latest game holds the table's state, so the earlier ones are not replayed."""
        last_game = max(save.table.game for save in saves)
        with suppress(IllegalCardError, LinkError):
            for save in saves:
                if save.table.game == last_game:
                    self.replica.merge(save.table)
                    self.stored = self.stored.merge(save.table)
            if note.link and note.link != self.note.link:
                heard = SharedTable.from_state(self.table.invitation, link.read(note.link))
                self.replica.merge(heard)
        self.saves, self.note = saves, note


class LastingTables:
    def __init__(self, services: Services) -> None:
        self._services, self.notes = services, Notes(services.storage)
        self.by_id: dict[str, LastingTable] = {}

    def latest_first(self) -> list[LastingTable]:
        return sorted(self.by_id.values(), key=lambda table: table.recency, reverse=True)

    async def read_unfinished(self) -> None:
        """This is quick, and finds every table with a game on. `read` finds the others too."""
        saves = _by_table(self._services.games.unfinished())
        await in_slices(self._services.device, self._load(saves))

    async def read(self) -> None:
        saves = _by_table(await self._services.games.latest_first())
        listed = await in_slices(self._services.device, self._load(saves))
        self.by_id = {table_id: self.by_id[table_id] for table_id in listed & self.by_id.keys()}

    def keep_heard(self, tables: Iterable[LastingTable]) -> None:
        """Store what was heard of these tables, so that the list is right before any relay is."""
        today = self._services.device.now().toordinal()
        for each in tables:
            heard = "" if each.table == each.stored else each.table.to_link()
            active = today if heard and heard != each.note.link else each.note.active
            self.notes.change(each.id, link=heard, faces=each.faces, active=active)
            each.note = self.notes.of(each.id)

    def _load(self, saves: dict[Invitation, list[TableSave]]) -> Work[set[str]]:
        listed = set()
        for invitation, own in saves.items():
            yield
            note = self.notes.of(table_id := invitation.id)
            if note.is_removed and all(save.record.is_finished for save in own):
                continue
            if table_id not in self.by_id:
                device = device_id(self._services.storage, invitation)
                self.by_id[table_id] = LastingTable(invitation, device)
            self.by_id[table_id].load(own, note)
            listed.add(table_id)
        return listed


def _by_table(saves: Iterable[Save]) -> dict[Invitation, list[TableSave]]:
    tables = defaultdict(list)
    for save in saves:
        if isinstance(save, TableSave):
            tables[save.table.invitation].append(save)
    return tables
