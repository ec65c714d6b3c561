"""Each person's record, added up from the finished games by the names in them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from app.game.records import given_names
from app.storage.library import Collection
from app.storage.people import People, Person
from app.storage.saves import Save
from app.storage.tally import ScoredTrick, Tally
from engine.rules import HUMAN
from engine.view import winners
from engine.work import Work


class Opponent(NamedTuple):
    kind: str
    """Either "human", a bot's level, the ladder's "animals", or "bots" in Classic."""
    key: str = ""
    """The key of a person."""


@dataclass
class PersonalRecord:
    games: int = 0
    wins: int = 0
    draws: int = 0
    assisted: int = 0
    best_trick: ScoredTrick | None = None
    tricks: Counter[int] = field(default_factory=Counter)
    """How many tricks were taken for each number of points."""
    against: defaultdict[Opponent, Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """How many games ended ahead (1), level (0) and behind (-1)."""


class Records(NamedTuple):
    by_key: dict[str, PersonalRecord]
    names: dict[str, str]
    """Each name by its key, for opponents on other devices too."""

    def have_met(self, key: str, other: str) -> bool:
        return key in self.by_key and Opponent(HUMAN, other) in self.by_key[key].against


def add_up(collection: Collection, people: People, _stored: tuple[Person, ...]) -> Work[Records]:
    """A game counts for each seat on this device that has a name, or else for the only one.

    The stored people are an argument so that the sum is made again when they change.
    """
    records, find = Records({}, {}), cache(people.find)
    for person in people.with_faces():
        records.by_key[person.key], records.names[person.key] = PersonalRecord(), person.name
    for game in reversed(collection.games):
        yield
        save, names = game.save, given_names(game.save.record)
        own_seats = [seat for seat in save.people if names[seat] or len(save.people) == 1]
        if own_seats and game.is_finished and game.tally:
            players = list(map(find, names))
            keys = [person.key for person in players]
            for person in players:  # Another device's spelling never replaces this one's.
                records.names.setdefault(person.key, person.name)
            for key, seat in {keys[seat]: seat for seat in reversed(own_seats)}.items():
                records.names[key] = players[seat].name
                _add(records.by_key.setdefault(key, PersonalRecord()), save, game.tally, seat, keys)
    return records


def _add(record: PersonalRecord, save: Save, tally: Tally, seat: int, keys: list[str]) -> None:
    scores, names = tally.scores, given_names(save.record)
    record.games += 1
    record.wins += seat in winners(scores)
    record.draws += not winners(scores)
    record.assisted += tally.assisted
    for trick in tally.tricks:
        if trick.seat == seat:
            record.tricks[trick.points] += 1
            if record.best_trick is None or trick.points > record.best_trick.points:
                record.best_trick = trick

    # Several bots of one level are one opponent, with the best of their scores.
    best: dict[Opponent, int] = {}
    for other, kind in enumerate(save.kinds):
        if kind != HUMAN or (names[other] and keys[other] != keys[seat]):
            level = kind if save.record.rules.choose_cards else "bots"
            level = "animals" if save.record.animal else level
            opponent = Opponent(HUMAN, keys[other]) if kind == HUMAN else Opponent(level)
            best[opponent] = max(best.get(opponent, 0), scores[other])
    for opponent, points in best.items():
        record.against[opponent][(scores[seat] > points) - (scores[seat] < points)] += 1
