"""The people who play on this device: their faces, and which names belong to one person.

Games keep the names that they were played under, so a rename or a merge can always be undone.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from app.decoder import DecodeError, Seconds, decode_or_none, parse
from app.device import Device, StorageError
from app.storage.faces import AVATARS, DEFAULTS, WantedFace, default_face, faces_at_table
from app.text import notices
from app.text.language import Message
from app.text.players import character
from engine.names import clean_name, name_key
from engine.rules import HUMAN

PREFIX = "person:"

MAX_FIELD = 400
"""A key can be far longer than its name, since NFKC spells some signs out."""
_Field = Annotated[str, lambda text: len(text) <= MAX_FIELD]


class Person(NamedTuple):
    """What is stored under one name. The name and the face change, and merge, apart."""

    changed: Seconds
    """When either last changed. Times are in seconds since 1970, and 0 means never."""
    name: _Field
    avatar: _Field = ""
    same_as: _Field = ""
    """After a rename or a merge, the key of the name that took over."""
    named: Seconds = 0
    """When `name` or `same_as` was last set on purpose."""
    picked: Seconds = 0
    """When the face was picked. A face that was never picked is a default, kept as it was."""

    @property
    def key(self) -> str:
        return name_key(self.name)

    @classmethod
    def from_data(cls, data: Any) -> "Person | None":
        """An older release's entry has one time, which goes to the part that it must have set."""
        if not (person := decode_or_none(cls, data)):
            return None
        if "named" not in data:
            time, is_face = person.changed, person.avatar and not person.same_as
            person = person._replace(picked=time) if is_face else person._replace(named=time)
        person = person._replace(name=clean_name(person.name), same_as=name_key(person.same_as))
        is_merged_with_look_alike = person.key and person.same_as == person.key
        return person._replace(same_as="", named=0) if is_merged_with_look_alike else person

    def merged(self, theirs: "Person") -> "Person":
        """The later name and the later face. A spelling that nobody has set stays ours."""
        names = (self, theirs) if theirs.named else (self,)
        named, same_as, name = max((each.named, each.same_as, each.name) for each in names)
        picked, avatar = max((each.picked, each.avatar) for each in (self, theirs))
        return Person(max(self.changed, theirs.changed), name, avatar, same_as, named, picked)


class People:
    def __init__(self, device: Device, notify: Callable[[Message], None]) -> None:
        self._device, self._notify = device, notify
        self._unsaved: dict[str, Person] = {}
        self._move_to_todays_keys()

    def find(self, name: str) -> Person:
        """Whom a name stands for now. Two devices may have merged a pair in opposite ways."""
        path = [self._read(name_key(name)) or Person(0, name)]
        while path[-1].same_as and (following := self._read(path[-1].same_as)):
            if following in path:
                return min(path[path.index(following) :], key=lambda each: (each.named, each.key))
            path.append(following)
        return path[-1]

    def stored(self) -> list[Person]:
        keys = sorted({*self._stored_keys(), *self._unsaved})
        return [person for key in keys if (person := self._read(key)) and person.key == key]

    def with_faces(self) -> list[Person]:
        """These people are known here even if they have played no game."""
        return [each for each in self.stored() if each.avatar and each == self.find(each.name)]

    def other_names(self, person: Person) -> list[Person]:
        others = (each for each in self.stored() if each.key != person.key)
        return [each for each in others if self.find(each.name).key == person.key]

    def avatar(self, name: str) -> str:
        return self._face(name).avatar

    def avatars(
        self, seats: Sequence[str], names: Sequence[str], you: int | None, told: Sequence[str] = ()
    ) -> tuple[str, ...]:
        """For each seat. `told` has any faces that other devices say their players wear."""

        def face(seat: int) -> WantedFace:
            by_seat = DEFAULTS[seat + 1]  # For a nameless person other than "you".
            if seat < len(told) and told[seat]:
                usual = default_face(name_key(names[seat]))
                return WantedFace(told[seat], is_picked=told[seat] != usual)
            if seats[seat] != HUMAN:
                return WantedFace(character(seats[seat], seat).avatar)
            return self._face(names[seat]) if names[seat] or seat == you else WantedFace(by_seat)

        return faces_at_table([face(seat) for seat in range(len(seats))])

    def _face(self, name: str) -> WantedFace:
        person = self.find(name)
        if person.avatar in AVATARS:
            return WantedFace(person.avatar, is_picked=person.picked > 0)
        return WantedFace(default_face(person.key))

    # Changes

    def pick_avatar(self, name: str, avatar: str) -> None:
        person = self.find(name)
        self._change(person._replace(avatar=avatar, picked=self._time_after(person.picked)))

    def keep_default_avatar(self, name: str, avatar: str) -> None:
        self._change(self.find(name)._replace(avatar=avatar))

    def rename(self, old: str, new: str) -> None:
        """The new name must be nobody else's."""
        person, entry = self.find(old), self._read(name_key(new)) or Person(0, new)
        if person.key != entry.key:
            picked = max(person.picked, entry.picked and entry.picked + 1)
            entry = entry._replace(avatar=self.avatar(old), picked=picked)
        self._point(entry._replace(name=new), at="")
        if person.key != entry.key:
            self._point(person, at=entry.key)

    def merge(self, name: str, into: str) -> None:
        """The face that stays counts as picked last."""
        person, other = self.find(name), self.find(into)
        if person.key != other.key:
            self._point(other._replace(picked=max(other.picked, person.picked)), at="")
            self._point(person, at=other.key)

    def separate(self, name: str) -> None:
        if person := self._read(name_key(name)):
            self._point(person, at="")

    def remove(self, name: str) -> None:
        """Forget the face and the other names of someone who has no games."""
        person = self.find(name)
        for each in (*self.other_names(person), person):
            self._point(each._replace(avatar="", picked=self._time_after(each.picked)), at="")

    def keep_spelling(self, name: str) -> None:
        """Store a name as it is written here, before another device's spelling can show."""
        if not self._read(name_key(name)):
            self._write(Person(0, name))

    def adopt(self, others: Iterable[Person]) -> None:
        """Merge in another device's entries. A face picked under an old name goes to its owner."""
        for theirs in others:
            ours = self._read(theirs.key)
            if (merged := ours.merged(theirs) if ours else theirs) != ours:
                self._write(merged)
        for entry in self.stored():
            if entry.picked > (person := self.find(entry.name)).picked:
                self._write(person._replace(avatar=entry.avatar, picked=entry.picked))

    def _move_to_todays_keys(self) -> None:
        """Earlier releases told some look-alike names apart, and stored each under its own key."""
        for key in self._stored_keys():
            if (old := self._read(key)) and old.key != key:
                person = known.merged(old) if (known := self._read(old.key)) else old
                try:
                    self._write(person)
                    self._device.store.remove(PREFIX + key)
                except StorageError:
                    self._unsaved[person.key] = person

    def _stored_keys(self) -> list[str]:
        in_store = self._device.store.keys()
        return sorted(key.removeprefix(PREFIX) for key in in_store if key.startswith(PREFIX))

    def _point(self, person: Person, at: str) -> None:
        self._change(person._replace(same_as=at, named=self._time_after(person.named)))

    def _time_after(self, last: int) -> int:
        """A change is later than the last one, even if the clock has been set back."""
        return max(int(self._device.now().timestamp()), last + 1)

    def _read(self, key: str) -> Person | None:
        return self._unsaved.get(key) or _parse(self._device.store.get(PREFIX + key) or "null")

    def _change(self, person: Person) -> None:
        person = person._replace(changed=self._time_after(person.changed))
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
