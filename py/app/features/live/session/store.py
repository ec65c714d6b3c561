"""A table among the saved games, and the id under which this device sits at it."""

import os
from contextlib import suppress
from typing import cast

from app.device import Device, StorageError
from app.features.live.session.saves import TableSave
from app.game.services import Services
from app.storage.saves import Save
from engine.invitation import Invitation
from engine.shared_seat import DEVICE_DIGITS

DEVICE = "device"


def device_id(device: Device, invitation: Invitation) -> str:
    """The same in every tab, and different at every table, so that a relay can't follow it."""
    secret = device.store.get(DEVICE) or device.tab_store.get(DEVICE) or os.urandom(16).hex()
    for store in (device.store, device.tab_store):
        with suppress(StorageError):
            if store.get(DEVICE) is None:
                store.set(DEVICE, secret)
    return str(int.from_bytes(invitation.derive(f"device/{secret}")))[-DEVICE_DIGITS:]


class TableStore:
    """Each game at a table is a save of its own, which any tab may have taken further."""

    def __init__(self, services: Services, invitation: Invitation) -> None:
        self._services, self._games = services, services.saved_games
        self._invitation = invitation
        self._stored: dict[str, tuple[str, TableSave | None]] = {}
        """The texts in the store as this tab last saw them, with those that are this table's."""
        self._written: dict[str, TableSave] = {}
        self._other_games: set[str] = set()

    def news(self) -> list[TableSave]:
        """The table's saves that this tab has not seen, or not as they now are."""
        saves, ids = [], self._games.ids()
        self._stored = {save_id: self._stored[save_id] for save_id in self._stored.keys() & ids}
        for save_id in ids - self._other_games:
            if (text := self._games.text(save_id) or "") == self._known_text(save_id):
                continue
            stored = self._games.read(save_id)
            if (own := self._own(stored)) or not isinstance(stored, Save):
                self._stored[save_id] = text, own
                saves += [own] if own else []
            else:
                self._other_games.add(save_id)
        return saves

    def has_changed(self, game_id: str) -> bool:
        """Whether another tab has touched a known save or this game's. `news` takes longer."""
        return any(
            self._games.text(each) != self._known_text(each) for each in {game_id, *self._stored}
        )

    def holds(self, save: TableSave) -> bool:
        return save.id in self._stored

    async def all_saves(self) -> list[TableSave]:
        games = (await self._services.library.read()).copies.values()
        return [save for copies in games for copy in copies if (save := self._own(copy.save))]

    def put(self, save: TableSave) -> TableSave:
        """Store the save, unless another tab's news is in its place, and return it.

        If another ending or an unreadable save has its id, it gets a fork's.
        """
        while self._is_taken(save):
            save = save.forked()
        there = self._games.text(save.id)
        if there is None or (
            there == self._known_text(save.id) and save != self._written.get(save.id)
        ):
            text = save.to_text()
            self._games.overwrite(save.id, text)
            self._written[save.id], self._stored[save.id] = save, (text, save)
        return save

    def discard_unfinished(self, but: TableSave | None) -> None:
        """A table has one unfinished game at most, which holds all that the others did."""
        for save_id, (text, save) in list(self._stored.items()):
            is_spare = save and not save.record.is_finished and not (but and but.id == save_id)
            if is_spare and self._games.text(save_id) == text:
                self._games.discard(save_id)
                del self._stored[save_id]

    def _known_text(self, save_id: str) -> str | None:
        return self._stored[save_id][0] if save_id in self._stored else None

    def _is_taken(self, save: TableSave) -> bool:
        _text, there = self._stored.get(save.id, ("", save))
        return not there or (there.record.is_finished and there.record.moves != save.record.moves)

    def _own(self, save: object) -> TableSave | None:
        is_own = isinstance(save, TableSave) and save.table.invitation == self._invitation
        return cast(TableSave, save) if is_own else None
