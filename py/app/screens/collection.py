"""The combinations that one person or everyone has taken, added up from the finished games."""

from collections import Counter
from typing import NamedTuple

from app.felt.cards import SmallCard, remembered_trick
from app.storage.people import People
from app.storage.saves import Save
from app.text import cards as words
from app.text.language import _
from engine import Card
from engine.scoring import Combination
from engine.work import Work

COLLECTED = tuple(kind for kind in Combination if kind.value)


class Specimen(NamedTuple):
    cards: tuple[SmallCard, ...]
    name: str
    with_help: str
    times: str


class Collection:
    def __init__(self) -> None:
        self.times = Counter[tuple[int, bool]]()
        """By a combination's points, and by whether its game had help."""
        self.cards: dict[int, tuple[Card, ...]] = {}
        """For each combination's points, the cards of one trick that made it."""
        self.first_games: dict[int, str] = {}
        """For each combination's points, the key of the first game that had it."""

    def scene(self) -> tuple[Specimen, ...]:
        return tuple(map(self._specimen, COLLECTED))

    def _specimen(self, kind: Combination) -> Specimen:
        alone, helped = self.times[kind.value, False], self.times[kind.value, True]
        with_help = _("and {n} with hints") if alone else _("with hints")
        return Specimen(
            cards=remembered_trick(self.cards.get(kind.value, ())),
            name=words.combination_title(kind),
            with_help=with_help.format(n=helped) if helped else "",
            times=f"×{alone or helped}",
        )


def collect(saves: list[Save], people: People, person_id: str) -> Work[Collection]:
    collection = Collection()
    for save in saves:
        yield
        taken = map(save.points_taken_by, counted_seats(save, people, person_id))
        for trick, points in dict(each for tricks in taken for each in tricks.items()).items():
            collection.times[points, save.assisted] += 1
            collection.cards[points] = collection.cards.get(points) or save.cards_of(trick)
            collection.first_games[points] = save.key
    return collection


def counted_seats(save: Save, people: People, person_id: str) -> tuple[int, ...]:
    """The person's seat in a game that counts or, with no id, every seat that was played here."""
    seats = save.people if save.is_finished and not save.practice else ()
    if not person_id:
        return seats
    return tuple(n for n in seats if people.with_id(save.players[n]).id == person_id)[:1]
