"""What this device remembers of each table, besides its games."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from app.decoder import LAST_DAY, Count, decode_or_none, matching, one_of
from app.device import StorageError, Store
from app.features.live.protocol.messages import Reaction
from app.storage.faces import AVATARS
from app.storage.feature_data import FeatureData
from engine.names import clean_name


class SeatsHad(NamedTuple):
    """The seats that this device has held in one game."""

    game: Count
    seats: tuple[Count, ...]


class Note(NamedTuple):
    name: str = ""
    """What the player has called the table."""
    is_removed: bool = False
    """The table is not listed, though its finished games are still stored."""
    link: str = ""
    """The table as the first screen last heard it, if that is more than the saves hold."""
    faces: tuple[Annotated[str, one_of(("", *AVATARS))], ...] = ()
    active: Annotated[int, one_of(range(LAST_DAY.toordinal() + 1))] = 0
    """The last day on which it was opened or heard to change, as `date.toordinal` gives it."""
    said: Reaction | None = None
    """This device's last reaction, which it goes on sending for anyone who is away."""
    shown: dict[str, int] | None = None
    """For each other device, the number of its last reaction that has been shown here."""
    had: SeatsHad | None = None

    def faces_after(self, heard: tuple[str, ...]) -> tuple[str, ...]:
        """Each seat's face: the one that was just heard, or else the one that is remembered."""
        known = dict(enumerate(self.faces))
        return tuple(face or known.get(seat, "") for seat, face in enumerate(heard))


class Notes:
    """Each table's note is stored under its invitation's id."""

    def __init__(self, store: Store) -> None:
        self._data = FeatureData(store, "live")

    def all(self) -> dict[str, Note]:
        return _notes_in(self._data.read())

    def of(self, table_id: str) -> Note:
        return decode_or_none(Note, self._data.read().get(table_id)) or Note()

    def change(self, changes: Mapping[str, Mapping[str, Any]]) -> bool:
        """Set these fields of these tables' notes, and say whether the store has taken them."""
        stored = self._data.read()
        data = dict(stored)
        for table_id, fields in changes.items():
            note = decode_or_none(Note, data.get(table_id)) or Note()
            if (changed := note._replace(**fields)) != note:
                said, had = (each and each._asdict() for each in (changed.said, changed.had))
                values = changed._asdict() | {"said": said, "had": had}
                data[table_id] = {name: value for name, value in values.items() if value}
        try:
            if data != stored:
                self._data.write(data)
        except StorageError:
            return False
        return True

    def adopt(self, data: Mapping[str, Any]) -> None:
        """Take from another device's notes the names that are missing here, and unknown tables."""
        here, changes = self.all(), {}
        for table_id, note in _notes_in(data).items():
            own = here.get(table_id) or Note(is_removed=note.is_removed, faces=note.faces)
            changes[table_id] = own._replace(name=own.name or clean_name(note.name))._asdict()
        if not self.change(changes):
            raise StorageError


def _notes_in(data: Mapping[str, Any]) -> dict[str, Note]:
    ids = filter(matching("[0-9a-f]{16}"), data)
    return {table_id: note for table_id in ids if (note := decode_or_none(Note, data[table_id]))}
