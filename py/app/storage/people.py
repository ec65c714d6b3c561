"""The people who play on this device: their faces, and which names belong to one person.

Games keep the names that they were played under, so a rename or a merge can always be undone.
"""

import json
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from app.decoder import DecodeError, decode_or_none, parse
from app.device import Device, StorageError
from app.text import notices
from app.text.language import Message
from app.text.players import CHARACTERS
from engine.names import clean_name
from engine.rules import HUMAN

PREFIX = "person:"

# Pictures in Fluent Emoji. Someone who has not picked a face gets one of the first six.
# fmt: off
AVATARS = (
    "slightly-smiling-face", "smiling-face-with-sunglasses", "star-struck", "cowboy-hat-face",
    "nerd-face", "partying-face", "girl", "boy", "woman", "man", "old-woman", "old-man",
    "woman-red-hair", "person-beard", "princess", "smiling-face-with-smiling-eyes", "alien",
    "ghost",
)
# fmt: on
_DEFAULT_AVATARS = 6

MAX_FIELD = 400
"""A key can be far longer than its name, since NFKC spells some signs out."""
_Field = Annotated[str, lambda text: len(text) <= MAX_FIELD]


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The same for names that differ only by case or spaces. A nameless player's is empty."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


class Person(NamedTuple):
    """What is stored under one name. Of two devices' entries, the greater wins."""

    changed: int
    """Seconds since 1970; 0 for a name under which nothing is stored."""
    name: _Field
    avatar: _Field = ""
    same_as: _Field = ""
    """After a rename or a merge, the key of the name that took over."""

    @property
    def key(self) -> str:
        return name_key(self.name)

    @classmethod
    def from_data(cls, data: Any) -> "Person | None":
        if person := decode_or_none(cls, data):
            return person._replace(name=clean_name(person.name), same_as=name_key(person.same_as))
        return None


class People:
    def __init__(self, device: Device, notify: Callable[[Message], None]) -> None:
        self._device, self._notify = device, notify
        self._unsaved: dict[str, Person] = {}

    def find(self, name: str) -> Person:
        """Whom a name stands for now. Two devices may have merged a pair in opposite ways."""
        path = [self._read(name_key(name)) or Person(0, name)]
        while path[-1].same_as and (following := self._read(path[-1].same_as)):
            if following in path:
                return min(path[path.index(following) :])
            path.append(following)
        return path[-1]

    def stored(self) -> list[Person]:
        in_store = self._device.store.keys()
        keys = {key.removeprefix(PREFIX) for key in in_store if key.startswith(PREFIX)}
        return [person for key in sorted(keys | {*self._unsaved}) if (person := self._read(key))]

    def other_names(self, person: Person) -> list[Person]:
        others = (each for each in self.stored() if each.key != person.key)
        return [each for each in others if self.find(each.name).key == person.key]

    def avatar(self, name: str) -> str:
        person = self.find(name)
        if person.avatar in AVATARS:
            return person.avatar
        return AVATARS[sum(map(ord, person.key)) % _DEFAULT_AVATARS]

    def avatars(
        self, seats: Sequence[str], names: Sequence[str], you: int | None
    ) -> tuple[str, ...]:
        """For each seat. Nameless people other than "you" get a face by their seat."""

        def avatar(seat: int) -> str:
            if seats[seat] != HUMAN:
                return CHARACTERS[seats[seat]][seat].avatar
            return self.avatar(names[seat]) if names[seat] or seat == you else AVATARS[seat + 1]

        return tuple(map(avatar, range(len(seats))))

    def pick_avatar(self, name: str, avatar: str) -> None:
        self._change(self.find(name)._replace(avatar=avatar))

    def rename(self, old: str, new: str) -> None:
        """The new name must be nobody else's."""
        person, avatar = self.find(old), self.avatar(old)
        self._change(Person(0, new, avatar))
        if person.key != name_key(new):
            self._change(person._replace(same_as=name_key(new)))

    def merge(self, name: str, into: str) -> None:
        person, other = self.find(name), self.find(into)
        if person.key != other.key:
            self._change(other._replace(same_as=""))
            self._change(person._replace(same_as=other.key))

    def separate(self, name: str) -> None:
        if person := self._read(name_key(name)):
            self._change(person._replace(same_as=""))

    def adopt(self, others: Iterable[Any]) -> int:
        """Take each of another device's entries that is later than ours. Count the damaged ones."""
        people = list(map(Person.from_data, others))
        for person in filter(None, people):
            if person > (self._read(person.key) or Person(0, "")):
                self._write(person)
        return people.count(None)

    def _read(self, key: str) -> Person | None:
        return self._unsaved.get(key) or _parse(self._device.store.get(PREFIX + key) or "null")

    def _change(self, person: Person) -> None:
        """A change is later than the last one, even if the clock has been set back."""
        last = self._read(person.key) or Person(0, "")
        person = person._replace(changed=max(int(self._device.now().timestamp()), last.changed + 1))
        try:
            self._write(person)
        except StorageError:
            self._unsaved[person.key] = person
            self._notify(notices.NOT_REMEMBERED)

    def _write(self, person: Person) -> None:
        self._device.store.set(PREFIX + person.key, json.dumps(person._asdict()))
        self._unsaved.pop(person.key, None)


@lru_cache(maxsize=256)
def _parse(text: str) -> Person | None:
    try:
        return Person.from_data(parse(text))
    except DecodeError:
        return None
