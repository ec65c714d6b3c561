"""What this device remembers of each table, besides its games."""

from functools import partial
from typing import Annotated, Any, NamedTuple

from app.decoder import LAST_DAY, Count, decode, one_of
from app.features.live.protocol.messages import Reaction
from app.storage.documents import Documents, Id
from app.storage.faces import AVATARS
from app.storage.texts import Storage
from engine.names import clean_name


class SeatsHad(NamedTuple):
    """The seats that this device has held in one game."""

    game: Count
    seats: tuple[Count, ...]


class Note(NamedTuple):
    id: Id
    """That of the table's invitation."""
    name: Annotated[str, lambda name: name == clean_name(name)] = ""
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

    def merged(self, other: "Note") -> "Note":
        """A note is this device's own. It takes from another only a name that it lacks."""
        return self._replace(name=self.name or other.name)


class Notes(Documents[Note]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "live", partial(decode, Note))

    def of(self, table_id: str) -> Note:
        return self.get(table_id) or Note(table_id)

    def change(self, table_id: str, **fields: Any) -> None:
        if (note := self.of(table_id))._replace(**fields) != note:
            self.put(note._replace(**fields))

    def for_export(self, document: Note) -> dict[str, Any]:
        shared = Note(document.id, document.name, document.is_removed, faces=document.faces)
        return self.encode(shared)
