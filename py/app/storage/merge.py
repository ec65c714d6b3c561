"""Adding another device's games to the ones that are here."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from app.storage.saves import Save, UnreadableSaveError
from app.storage.tally import archive_text
from bots.work import Work


@dataclass
class Merge:
    """Works out what is new: a union by id."""

    here: dict[str, str]
    """The stored text of each game, by id."""
    finished: dict[str, str] = field(default_factory=dict)
    unfinished: dict[str, str] = field(default_factory=dict)
    known: int = 0
    unreadable: int = 0

    def take(self, games: list[Any]) -> Work[None]:
        for data in games:
            yield
            try:
                self._take(Save.from_data(data))
            except UnreadableSaveError:
                self.unreadable += 1

    def _take(self, save: Save) -> None:
        if save.id in self.here:
            ours = _readable(self.here[save.id])
            if ours and _continues(ours, save):
                self.known += 1
                return
            if not (ours and _continues(save, ours)):
                # The game went two ways, so both are kept. The same file gives the same new id.
                new_id = sha256((save.id + save.record.to_link()).encode()).hexdigest()[:16]
                self._take(save._replace(id=new_id))
                return
            save = save._replace(assisted=save.assisted or ours.assisted)
        save.checked()
        self.unfinished.pop(save.id, None)
        if save.record.is_finished:
            self.here[save.id] = self.finished[save.id] = archive_text(save)
        else:
            self.here[save.id] = self.unfinished[save.id] = save.to_text()


def _readable(text: str) -> Save | None:
    try:
        return Save.from_text(text)
    except UnreadableSaveError:
        return None


def _continues(longer: Save, shorter: Save) -> bool:
    moves = longer.record.moves[: len(shorter.record.moves)]
    return longer.record.with_moves(moves) == shorter.record
