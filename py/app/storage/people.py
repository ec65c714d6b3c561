"""The people who play on this device. A game refers to each by an id, which a rename keeps."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256
from itertools import count
from typing import Annotated, Any, NamedTuple

from app.decoder import Count, Seconds, decode
from app.storage.documents import Documents, Id
from app.storage.faces import AVATARS, DEFAULTS, WantedFace, default_face, faces_at_table, free_face
from app.storage.saves import Save
from app.storage.texts import Storage
from app.text.language import N_
from app.text.players import CHARACTERS
from engine import Record
from engine.names import clean_name, name_key
from engine.rules import SECOND_HAND, is_bot


@lru_cache(maxsize=256)
def person_id(name: str, namesakes: int = 0) -> str:
    """The first person of a name gets the same id on every device, so an import finds them."""
    return sha256(f"{name_key(name)}/{namesakes}".encode()).hexdigest()[:12]


NAMELESS = person_id("")
"""Whoever plays alone on this device without typing a name."""


class Person(NamedTuple):
    """Each part has the time when it was last chosen, in seconds since 1970, or 0 for never."""

    id: Id
    name: Annotated[str, lambda name: name == clean_name(name)]
    named: Seconds = 0
    avatar: Annotated[str, lambda avatar: len(avatar) <= 64] = ""
    picked: Seconds = 0
    """A face that was never picked is a default, which is kept as it was."""
    counts_for: Id | None = None
    """After a merge, the id of the person who has taken this one's games over."""
    moved: Seconds = 0
    from_link: bool = False
    """The name has only come in links, so it tells nothing of who plays here."""
    arrival: Count = 0
    """How many people were here before. Of two with one default face, the earlier keeps it."""

    def merged(self, other: "Person") -> "Person":
        """The later choice of each part. A spelling that nobody has chosen stays ours."""
        name = max(self, other, key=lambda each: (each.named, each.named and each.name))
        face = max(self, other, key=lambda each: (each.picked, each.avatar))
        move = max(self, other, key=lambda each: (each.moved, each.counts_for or ""))
        rest = self.from_link and other.from_link, min(self.arrival, other.arrival)
        return Person(self.id, *name[1:3], *face[3:5], *move[5:7], *rest)


class People(Documents[Person]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "people", partial(decode, Person), N_("People updated: {n}."))
        self._indexed = -1
        self._owners: dict[str, Person] = {}
        """For each id, the person for whom its games count."""
        self._by_name: dict[str, Person] = {}
        self._faces: dict[str, str] = {}

    # Reading

    def with_id(self, id_: str, name: str = "") -> Person:
        """Whom an id's games count for. Someone who is not stored here goes by the given name."""
        self._index()
        return self._owners.get(id_) or Person(id_, name)

    def find(self, name: str) -> Person:
        """Whom a name stands for now. That may be someone new, who is not stored."""
        return self.with_id(self._named(name).id, name)

    def everyone(self) -> list[Person]:
        self._index()
        return sorted({*self._owners.values()}, key=lambda each: (name_key(each.name), each.id))

    def merged_into(self, person: Person) -> list[Person]:
        """The person, and all whose games count for them."""
        return [each for each in self.all() if self.with_id(each.id).id == person.id] or [person]

    def seated_in(self, save: Save) -> list[Person | None]:
        """Someone who played on another device is known by the name."""
        return [
            self.with_id(id_, name) if id_ else self.find(name) if name else None
            for id_, name in zip(save.players, save.record.given_names, strict=True)
        ]

    def record_of(self, save: Save) -> Record:
        """The record under today's names. If two seats would then be alike, all keep their own."""
        record, given = save.record, save.record.given_names
        names = tuple(self.with_id(i).name or n for i, n in zip(save.players, given, strict=True))
        if names == given or len(set(names)) < len(set(given)):
            return record
        if record.rival:
            return replace(record, own_name=names[record.people[0]])
        return replace(record, names=names)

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
            if is_bot(seats[seat]):
                return WantedFace(CHARACTERS[seats[seat]].avatar, is_picked=True)
            return self._face(names[seat]) if names[seat] or seat == you else WantedFace(by_seat)

        if SECOND_HAND in seats:
            return (face(0).avatar,) * len(seats)
        return faces_at_table([face(seat) for seat in range(len(seats))])

    # Changing

    def enter(self, name: str, from_link: bool = False) -> str:
        """The id for a game that is played here under this name. Someone new is stored."""
        person = self._named(name)
        if not name and self.is_deleted(NAMELESS):
            self.undelete(NAMELESS)
        self.adopt(person._replace(from_link=from_link, arrival=len(self._owners)))
        return person.id

    def seat(
        self, names: Sequence[str], seats: Sequence[int], from_link: bool = False
    ) -> tuple[str, ...]:
        """The players of a game with people in these seats. Among several, each needs a name."""
        return tuple(
            self.enter(name, from_link) if seat in seats and (name or len(seats) == 1) else ""
            for seat, name in enumerate(names)
        )

    def change(self, person: Person, timed_by: str, **fields: Any) -> None:
        """A choice is later than the last one, even if the clock has been set back."""
        person = self.get(person.id) or person
        time = max(int(self.storage.device.now().timestamp()), getattr(person, timed_by) + 1)
        fields[timed_by] = time
        self.put(person._replace(**fields))

    def rename(self, person: Person, name: str) -> None:
        """The face stays, and the old name is free for someone else."""
        face = self.avatar(person.name)
        for each in self.merged_into(person):
            if name_key(each.name) == name_key(person.name):
                self.change(each, "named", name=name, avatar=face, from_link=False)

    def move(self, people: Iterable[Person], to: Person | None) -> None:
        """Have these people's games count for another person or, with None, for themselves."""
        for each in people:
            self.change(each, "moved", counts_for=to.id if to and to.id != each.id else None)

    def forget_unused(self, games: Iterable[Save]) -> None:
        """A name that was only mistyped is in no game or other document, and has no choices."""
        used = {id_ for save in games for id_ in save.players}
        for each in self.all():
            if each.id not in used and not (each.named or each.avatar or each.moved):
                self.discard_unless_mentioned(each.id)

    def _face(self, name: str) -> WantedFace:
        person = self.find(name)
        face = self._faces.get(person.id) or free_face(_usual_face(person), {*self._faces.values()})
        return WantedFace(face, is_picked=person.picked > 0)

    def _named(self, name: str) -> Person:
        self._index()
        if not name:
            return Person(NAMELESS, "")
        ids = (person_id(name, number) for number in count())
        free = (each for each in ids if each not in self._owners and not self.is_deleted(each))
        return self._by_name.get(name_key(name)) or Person(next(free), name)

    def _index(self) -> None:
        """Two devices' merges may meet in any way, and their renames may make two of one name.

        All who are joined so are one person: the one who has not been merged into another.
        """
        if self._indexed == self.revision:
            return
        self._indexed, self._by_name, people = self.revision, {}, self.all()
        groups = {each.id: [each] for each in people}
        for person in people:
            namesake = self._by_name.setdefault(name_key(person.name), person)
            for other in {namesake.id, person.counts_for or ""} & groups.keys():
                few, many = sorted((groups[person.id], groups[other]), key=len)
                if few is not many:
                    many += few
                    groups.update({each.id: many for each in few})
        self._owners = {}
        for group in (group for id_, group in groups.items() if id_ not in self._owners):
            owner = min(group, key=lambda each: (bool(each.counts_for), each.moved, -each.picked))
            self._owners.update({each.id: owner for each in group})
        self._share_out_faces()

    def _share_out_faces(self) -> None:
        """A default face gives way to one that somebody else here wears."""
        self._faces, worn = {}, set[str]()
        people = {*self._owners.values()}
        for each in sorted(people, key=lambda p: (-p.picked, p.arrival, not p.avatar, p.name)):
            usual = _usual_face(each)
            self._faces[each.id] = usual if each.picked else free_face(usual, worn)
            worn.add(self._faces[each.id])


def _usual_face(person: Person) -> str:
    return person.avatar if person.avatar in AVATARS else default_face(name_key(person.name))
