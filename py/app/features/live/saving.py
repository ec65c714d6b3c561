"""A table among the saved games, and the id under which this device sits at it."""

import os
from contextlib import suppress

from app.device import Device, StorageError
from app.game.services import Services
from app.storage.saves import Save, UnreadableSaveError
from engine.invitation import Invitation
from engine.shared_table import DEVICE_DIGITS, SharedTable

DEVICE = "device"


def device_id(device: Device, invitation: Invitation) -> str:
    """The same in every tab, and different at every table, so that a relay can't follow it."""
    secret = device.store.get(DEVICE) or device.tab_store.get(DEVICE) or os.urandom(16).hex()
    for store in (device.store, device.tab_store):
        with suppress(StorageError):
            if store.get(DEVICE) is None:
                store.set(DEVICE, secret)
    return str(int.from_bytes(invitation.derive(f"device/{secret}")))[-DEVICE_DIGITS:]


class TableSaves:
    """Each game at a table is a save of its own, which any tab may have taken further."""

    def __init__(self, services: Services, invitation: Invitation) -> None:
        self._device, self._games = services.device, services.saved_games
        self._invitation = invitation
        self._known: dict[str, str] = {}
        """The text of each of the table's saves, as it was last read or written here."""
        self._other_games: set[str] = set()

    def news(self) -> list[Save]:
        """The table's saves that this tab has not seen, or not as they now are."""
        saves = []
        for save_id in self._games.ids() - self._other_games:
            text = self._games.text(save_id) or ""
            if self._invitation.secret not in text:
                self._other_games.add(save_id)
            elif text != self._known.get(save_id):
                self._known[save_id] = text
                saves += self._read(text)
        return saves

    async def archived(self) -> list[Save]:
        with suppress(StorageError):
            texts = (await self._device.archive.texts()).values()
            return [save for t in texts if self._invitation.secret in t for save in self._read(t)]
        return []

    def keep(self, save: Save) -> None:
        """It takes the place of any unfinished stage of the table, even of an earlier game."""
        if (text := save.to_text()) != self._known.get(save.id):
            self._known[save.id] = text
            self._games.overwrite(save.id, text)
        self._games.current.enter(save.id)
        for save_id in self._known.keys() - {save.id}:
            for other in self._read(self._known[save_id]):
                if not other.record.is_finished:
                    self._games.discard(save_id)
            self._other_games.add(save_id)
            del self._known[save_id]

    def new(self, table: SharedTable) -> Save:
        save = Save.new(table.record, self._device.now(), "link")
        return save._replace(id=table.game_id, table=table, began_at=0, open_hands=False)

    def _read(self, text: str) -> list[Save]:
        with suppress(UnreadableSaveError):
            save = Save.from_text(text)
            if save.table and save.table.invitation == self._invitation:
                return [save.checked()]
        return []
