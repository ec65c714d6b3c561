"""The game that someone with no seat is watching. Nothing of it is stored."""

from app.device import Device
from app.features.live.protocol.merging import common_start
from app.features.live.session.saves import TableSave
from engine.shared_table import SharedTable


class WatchedGame:
    def __init__(self, device: Device, table: SharedTable) -> None:
        self._device = device
        self.save = self._from_here(table)

    def follow(self, table: SharedTable) -> None:
        """A result stays until the watcher goes on."""
        save = self.save
        if save.record.is_finished:
            return
        if table.game != save.table.game:
            self.save = self._from_here(table)
        elif table != save.table:
            seen = min(save.seen, common_start(save.record.moves, table.moves))
            self.save = save.replace(table=table, record=table.record, seen=seen)

    def _from_here(self, table: SharedTable) -> TableSave:
        return TableSave.of(table, self._device.now()).replace(seen=len(table.moves))
