"""The combinations that one person or everyone has taken, added up from the finished games."""

from collections import Counter

from app.features.people.records import counted_seats
from app.features.people.scenes import Specimen
from app.felt.cards import remembered_trick
from app.storage.people import People
from app.storage.saves import Save
from app.text import cards as words
from app.text.language import _
from engine import Card
from engine.scoring import Combination
from engine.work import Work


class Collection:
    def __init__(self) -> None:
        self.times = Counter[tuple[int, bool]]()
        """By a combination's points, and by whether its game had help."""
        self.cards: dict[int, tuple[Card, ...]] = {}
        """For each combination's points, the cards of one trick that made it."""

    def scene(self) -> tuple[Specimen, ...]:
        return tuple(self._specimen(kind) for kind in Combination if kind.value and self.times)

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
        for seat in counted_seats(save, people, person_id):
            for trick, points in save.points_taken_by(seat).items():
                collection.times[points, save.assisted] += 1
                collection.cards[points] = collection.cards.get(points) or save.cards_of(trick)
    return collection
