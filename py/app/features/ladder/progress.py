"""How far each person has climbed. It is worked out from the stored games."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from app.device import StorageError
from app.features.ladder.higher_starts import HigherStarts
from app.features.ladder.rungs import RUNGS, above, number_of
from app.game.legs import is_in_bout
from app.game.players import seated_names
from app.game.services import Services
from app.storage.library import Collection, Summary
from app.storage.people import People, Person
from app.storage.saves import Save
from engine.work import Work

FIRST_ABOVE_MEDIUM = "eagle"
_FIRST = next(iter(RUNGS))
GAMES_LOOKED_AT = 10
LEAST_WINS = 3


class Climb:
    """One person's bouts."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.stars: dict[str, int] = {}
        """For each rung that has been earned, the most stars."""
        self.open_bouts: dict[str, Save] = {}
        """By the animal: a game to finish, or a first game whose second has not been begun."""
        self.last_animal, self.last_time = "", 0.0
        self.bouts_begun: set[str] = set()
        """Of the rungs up to the higher start. The ladder begins a bout only on an open one."""
        self.has_higher_start = False
        self.margins_over_medium: list[int] = []
        """Of the latest games outside the ladder against medium or hard, with no help."""

    @property
    def beats_medium(self) -> bool:
        wins = sum(margin > 0 for margin in self.margins_over_medium)
        return wins >= LEAST_WINS and 2 * wins > len(self.margins_over_medium)

    @property
    def suggestion(self) -> str | None:
        """A rung to start from, for someone who need not climb from the bottom."""
        is_below = all(number_of(each) < number_of(FIRST_ABOVE_MEDIUM) - 1 for each in self.stars)
        return FIRST_ABOVE_MEDIUM if self.has_higher_start and is_below else None

    @property
    def next_animal(self) -> str:
        """The one above the highest rung earned. At the top it stays the lion."""
        if not self.stars:
            is_open = self.last_animal and self.is_open(self.last_animal)
            return self.last_animal if is_open else self.suggestion or _FIRST
        highest = max(self.stars, key=number_of)
        return above(highest) or highest

    def is_open(self, animal: str) -> bool:
        earned = (number_of(each) + 1 for each in self.stars)
        start = FIRST_ABOVE_MEDIUM if self.has_higher_start else _FIRST
        return number_of(animal) <= max([*map(number_of, (start, *self.bouts_begun)), *earned])


class Climbs(NamedTuple):
    by_key: dict[str, Climb]
    """Everyone who has played on this device. The latest to have played comes first."""
    second_games: dict[str, Save]
    """By its seed, each bout's second game. If it was begun twice, the first one stands."""

    def of(self, people: People, name: str) -> Climb:
        person = people.find(name)
        return self.by_key.get(person.key) or Climb(person.name)

    def at_the_form(self, people: People, form: Mapping[str, str]) -> Climb:
        """Of the people named in the set-up form, or else of all, the last one on the ladder."""
        names = [*filter(None, seated_names(form).values())]
        keys = {people.find(name).key for name in names} or self.by_key.keys()
        climbers = [c for key, c in self.by_key.items() if c.last_animal and key in keys]
        latest = max(climbers, key=lambda climb: climb.last_time, default=None)
        return latest or self.of(people, next(iter(names), ""))


async def read_climbs(services: Services) -> Climbs:
    people = services.people
    climbs = await services.library.add_up(_add_up, people, tuple(people.stored()), quietly=True)
    starts = HigherStarts(services.device.store)
    with suppress(StorageError):
        starts.add(climb.name for climb in climbs.by_key.values() if climb.has_higher_start)
    for person in map(people.find, starts.names()):
        climbs.by_key.setdefault(person.key, Climb(person.name)).has_higher_start = True
    return climbs


def _add_up(collection: Collection, people: People, _stored: tuple[Person, ...]) -> Work[Climbs]:
    """The stored people are an argument so that the sum is made again when they change."""
    climbs = Climbs({}, {})
    bouts: defaultdict[str, list[Summary]] = defaultdict(list)
    by_name: dict[str, Climb] = {}

    def climb_of(save: Save, seat: int) -> Climb:
        if (name := save.names[seat]) not in by_name:
            person = people.find(name)
            by_name[name] = climbs.by_key.setdefault(person.key, Climb(person.name))
        return by_name[name]

    for game in collection.games:
        yield
        save = game.save
        players = [climb_of(save, seat) for seat in save.people]
        if is_in_bout(save):
            bouts[save.record.seed].insert(0, game)
        elif _is_against_medium(save):
            margins = players[0].margins_over_medium
            if len(margins) < GAMES_LOOKED_AT and (margin := _margin(game)) is not None:
                margins.append(margin)
    for games in reversed(bouts.values()):
        yield
        _add_bout(climbs, climb_of(games[0].save, games[0].save.people[0]), games)
    for climb in climbs.by_key.values():
        climb.has_higher_start |= climb.beats_medium
    return climbs


def _add_bout(climbs: Climbs, climb: Climb, games: list[Summary]) -> None:
    first = next((game for game in games if "first_leg" not in game.save.extras), None)
    second = next((game for game in games if "first_leg" in game.save.extras), None)
    latest = second or games[0]
    animal = latest.save.record.animal
    climb.last_animal, climb.last_time = animal, latest.start_time
    climb.open_bouts.pop(animal, None)
    if first and number_of(animal) <= number_of(FIRST_ABOVE_MEDIUM):
        climb.bouts_begun.add(animal)
    if second:
        climbs.second_games[second.save.record.seed] = second.save.replace(id=second.key)
    if not (second and second.is_finished):
        climb.open_bouts[animal] = latest.save.replace(id=latest.key)
    elif first and (one := _margin(first)) is not None and (two := _margin(second)) is not None:
        stars = RUNGS[animal].stars(one + two)
        if stars > climb.stars.get(animal, 0):
            climb.stars[animal] = stars


def _is_against_medium(save: Save) -> bool:
    record = save.record
    is_own_duel = record.is_duel and len(save.people) == 1 and not (save.began_at or record.animal)
    return is_own_duel and not {"medium", "hard"}.isdisjoint(save.kinds)


def _margin(game: Summary) -> int | None:
    """The person's, in a game that was finished with no help and was not practice."""
    if game.save.assisted or game.save.practice or not game.is_finished or not game.tally:
        return None
    seat, scores = game.save.people[0], game.tally.scores
    return scores[seat] - scores[1 - seat]
