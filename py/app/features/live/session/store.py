"""A table among the saved games, and the id under which this device sits at it."""

import os
from collections.abc import Iterable
from contextlib import suppress

from app.device import StorageError
from app.features.live.session.saves import TableSave
from app.game.services import Services
from app.storage.saves import Save
from app.storage.texts import Storage
from engine.invitation import Invitation
from engine.shared_seat import DEVICE_DIGITS

DEVICE = "device"


def device_id(storage: Storage, invitation: Invitation) -> str:
    """The same in every tab, and different at every table, so that a relay can't follow it."""
    tab_store = storage.device.tab_store
    secret = storage.read(DEVICE) or tab_store.get(DEVICE) or os.urandom(16).hex()
    if not storage.read(DEVICE):
        storage.write(DEVICE, secret)
    with suppress(StorageError):
        tab_store.set(DEVICE, secret)
    return str(int.from_bytes(invitation.derive(f"device/{secret}")))[-DEVICE_DIGITS:]


class TableStore:
    """Each game at a table is a save of its own, which any tab may have taken further."""

    def __init__(self, services: Services, invitation: Invitation) -> None:
        self._games, self._invitation = services.games, invitation
        self._seen: dict[str, TableSave] = {}
        """The table's saves in the store, as this tab last read or wrote them."""

    def news(self) -> list[TableSave]:
        """The table's saves that this tab has not seen, or not as they now are."""
        self._games.storage.look_again()
        before, self._seen = self._seen, {s.key: s for s in self._own(self._games.in_store())}
        return [save for key, save in self._seen.items() if save != before.get(key)]

    def has_changed(self, key: str) -> bool:
        """Whether another tab has touched a known save or this one. `news` takes longer."""
        return any(self._games.get(each) != self._seen.get(each) for each in {key, *self._seen})

    def holds(self, save: TableSave) -> bool:
        return save.key in self._seen

    async def all_saves(self) -> list[TableSave]:
        return self._own(await self._games.latest_first(warns=True))

    def put(self, save: TableSave) -> TableSave:
        """Store the save, and return it. If another ending is in its place, it takes the next.

        To come back to a table undoes its removal, but not the deletion of a game that counted.
        """
        games = self._games
        while (there := games.get(save.key)) and there.is_finished:
            if there.record.moves == save.record.moves:
                break
            save = save.replace(fork=save.fork + 1)
        if games.is_deleted(save.key) and not (save.is_finished and games.remains(save.key)):
            games.undelete(save.key)
        if there and there != self._seen.get(save.key):
            games.adopt(save)
        elif there != save and not games.is_deleted(save.key):
            games.put(save)
            self._seen[save.key] = save
        return save

    def discard_unfinished(self, but: TableSave | None, for_good: bool = False) -> None:
        """A table has one unfinished game at most, which holds all that the others did."""
        for key, save in list(self._seen.items()):
            if not (save.is_finished or (but and but.key == key)) and self._games.get(key) == save:
                (self._games.delete if for_good else self._games.discard)(key)
                del self._seen[key]

    def _own(self, saves: Iterable[Save]) -> list[TableSave]:
        at_tables = (save for save in saves if isinstance(save, TableSave))
        return [save for save in at_tables if save.table.invitation == self._invitation]
