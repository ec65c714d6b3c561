"""Each person's record, added up from the finished games by the names in them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from heapq import merge
from typing import NamedTuple

from app.storage.library import Collection, Summary
from app.storage.people import People, Person
from app.storage.scored_games import ScoredGame
from app.storage.tally import ScoredTrick
from engine.rules import HUMAN
from engine.view import winners
from engine.work import Work


class Opponent(NamedTuple):
    kind: str
    """Either "human", a bot's level, the ladder's "animals", or "bots" in Classic."""
    key: str = ""
    """The key of a person."""


class Ending(NamedTuple):
    """What a record needs to know of a finished game."""

    names: tuple[str, ...]
    kinds: tuple[str, ...]
    """For each seat, the kind of opponent that it is."""
    own_seats: list[int]
    """The seats that the game counts for."""
    scores: tuple[int, ...]
    tricks: tuple[ScoredTrick, ...]
    assisted: bool = False
    counted_as: str = ""
    practice: bool = False


@dataclass
class Meetings:
    ends: Counter[int] = field(default_factory=Counter)
    """How many games ended ahead (1), level (0) and behind (-1)."""
    scored: Counter[str] = field(default_factory=Counter)
    """How many of them were scored games, by their `counted_as`."""


@dataclass
class PersonalRecord:
    games: int = 0
    wins: int = 0
    draws: int = 0
    assisted: int = 0
    practice: int = 0
    """These games are in none of the other figures."""
    scored: Counter[str] = field(default_factory=Counter)
    best_trick: ScoredTrick | None = None
    tricks: Counter[int] = field(default_factory=Counter)
    """How many tricks were taken for each number of points."""
    against: defaultdict[Opponent, Meetings] = field(default_factory=lambda: defaultdict(Meetings))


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
    games: Sequence[Summary | ScoredGame] = collection.games
    for game in merge(reversed(games), reversed(collection.scored), key=_started):
        yield
        if game.is_finished and (ending := _ending(game)) and ending.own_seats:
            players = list(map(find, ending.names))
            keys = [person.key for person in players]
            for person in players:  # Another device's spelling never replaces this one's.
                records.names.setdefault(person.key, person.name)
            for key, seat in {keys[seat]: seat for seat in reversed(ending.own_seats)}.items():
                records.names[key] = players[seat].name
                _add(records.by_key.setdefault(key, PersonalRecord()), ending, seat, keys)
    return records


def _started(game: Summary | ScoredGame) -> datetime:
    return game.started if isinstance(game, ScoredGame) else game.save.started


def _ending(game: Summary | ScoredGame) -> Ending | None:
    if isinstance(game, ScoredGame):
        named, kinds = [n for n, name in enumerate(game.names) if name], (HUMAN,) * len(game.names)
        return Ending(game.names, kinds, named, game.scores, game.tricks, False, game.counted_as)
    save, record = game.save, game.save.record
    own_seats = [seat for seat in save.people if save.names[seat] or len(save.people) == 1]
    if not (own_seats and (tally := game.tally)):
        return None
    any_bot = "animals" if record.animal else "" if record.rules.choose_cards else "bots"
    kinds = tuple(kind if kind == HUMAN else any_bot or kind for kind in save.kinds)
    shown = save.named_record.given_names
    names = tuple(save.names[n] if n in own_seats else name for n, name in enumerate(shown))
    return Ending(
        names, kinds, own_seats, tally.scores, tally.tricks, tally.assisted, practice=save.practice
    )


def _add(record: PersonalRecord, game: Ending, seat: int, keys: list[str]) -> None:
    if game.practice:
        record.practice += 1
        return
    scores, scored = game.scores, [game.counted_as] if game.counted_as else []
    record.games += 1
    record.wins += seat in winners(scores)
    record.draws += not winners(scores)
    record.assisted += game.assisted
    record.scored.update(scored)
    for trick in game.tricks:
        if trick.seat == seat:
            record.tricks[trick.points] += 1
            if record.best_trick is None or _merit(trick) > _merit(record.best_trick):
                record.best_trick = trick

    # Several bots of one level are one opponent, with the best of their scores.
    best: dict[Opponent, int] = {}
    for other, kind in enumerate(game.kinds):
        if kind != HUMAN or (game.names[other] and keys[other] != keys[seat]):
            opponent = Opponent(HUMAN, keys[other]) if kind == HUMAN else Opponent(kind)
            best[opponent] = max(best.get(opponent, 0), scores[other])
    for opponent, points in best.items():
        record.against[opponent].ends[(scores[seat] > points) - (scores[seat] < points)] += 1
        record.against[opponent].scored.update(scored)


def _merit(trick: ScoredTrick) -> tuple[int, bool]:
    """Of two equal tricks, one whose cards are known is the better to show."""
    return trick.points, bool(trick.cards)
