"""What this device has played: which hands, and under which names.

A game leaves the store when it is archived or deleted. What it played is noted here, so that a new
game never has to wait for the archive to be read.
"""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from re import findall

from app.device import StorageError, Store
from app.storage.saves import Save

INDEX = "archive-index"
"""A cache. Its first line has the archived games' hands, and each further line has a name."""
DELETED = "deleted-hands"
_RELEASED_INDEX = "seeds"


class Played:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}

    @property
    def is_indexed(self) -> bool:
        """It is false until the archive has been read with a finished game in sight."""
        return self._text(INDEX) is not None

    def may_be_archived(self, seed: str) -> bool:
        return not self.is_indexed or _digest(seed) in (self._text(INDEX) or "")

    def is_repeat(self, save: Save, stored: Iterable[Save]) -> bool:
        """Whether a person here has had one of this game's hands before, in another game.

        Two people who swap seats for the first time have each other's hands, and that is no repeat.
        """
        record, players = save.record, len(save.record.seats)
        twins = (each for each in stored if each.record.seed == record.seed)
        hands = _hands_in(each for each in twins if each.game_id != save.game_id)
        text = " ".join([self._text(INDEX) or "", self._text(DELETED) or "", *hands])
        found = findall(rf"{_digest(record.seed)}-{players}(\d)(\d)", text)
        earlier = {(int(dealer), int(seat)) for dealer, seat in found}
        if players == len(save.people) == 2 and earlier == {(1 - record.dealer, n) for n in (0, 1)}:
            return False
        places = {(seat - dealer) % players for dealer, seat in earlier}
        return any((seat - record.dealer) % players in places for seat in save.people)

    def names(self, stored: Iterable[Save]) -> set[str]:
        """The names of those who have played here. The nameless player's is empty."""
        return {*(self._text(INDEX) or "").split("\n")[1:], *_names_in(stored)}

    def make_index(self, every_game: Iterable[Save]) -> None:
        if not self.is_indexed and (ended := [s for s in every_game if s.record.is_finished]):
            self._store.remove(_RELEASED_INDEX)
            self._index("", ended)

    def note_archived(self, saves: list[Save]) -> None:
        if saves and (text := self._text(INDEX)) is not None:
            self._index(text, saves)

    def note_deleted(self, save: Save) -> None:
        if save.is_played:
            hands = {*(self._text(DELETED) or "").split(), *_hands_in([save])}
            self._write(DELETED, " ".join(sorted(hands)))

    def _index(self, text: str, saves: list[Save]) -> None:
        """A game in which nobody here laid a card is listed by its seed alone."""
        first_line, *names = text.split("\n")
        hands = {*first_line.split(), *_hands_in(saves)}
        hands |= {_digest(save.record.seed) for save in saves if not save.is_played}
        self._write(
            INDEX, "\n".join([" ".join(sorted(hands)), *sorted({*names, *_names_in(saves)})])
        )
        if INDEX in self._unsaved:  # The next visit must not take the stored one for whole.
            self._store.remove(INDEX)

    def _text(self, key: str) -> str | None:
        return self._unsaved.get(key, self._store.get(key))

    def _write(self, key: str, text: str) -> None:
        """If the store refuses the text, it lasts for this visit."""
        self._unsaved[key] = text
        with suppress(StorageError):
            self._store.set(key, text)
            del self._unsaved[key]


def _hands_in(saves: Iterable[Save]) -> set[str]:
    """A hand follows from the seed, the number of players, the first dealer and the seat."""
    return {
        f"{_digest(save.record.seed)}-{len(save.record.seats)}{save.record.dealer}{seat}"
        for save in saves
        if save.is_played
        for seat in save.people
    }


def _names_in(saves: Iterable[Save]) -> set[str]:
    """A name that only came in a link tells nothing of who plays here."""
    own = (save for save in saves if save.origin != "link" or save.played_as)
    return {save.names[seat] for save in own for seat in save.people}


def _digest(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()[:10]
