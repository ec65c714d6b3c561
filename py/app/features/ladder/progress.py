"""How far each person has climbed. It is worked out from the stored games."""

from collections import defaultdict, deque
from collections.abc import Mapping

from app.features.ladder.rungs import above, number_of
from app.game.players import seated_names
from app.game.services import Services
from app.storage.people import People, Person
from app.storage.saves import Save
from engine.animals import ANIMALS, LADDER
from engine.work import Work

FIRST_ABOVE_MEDIUM = "eagle"
_FIRST = LADDER[0]
GAMES_LOOKED_AT = 10
LEAST_WINS = 3


class Climb:
    """One person's bouts."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.stars: dict[str, int] = {}
        """For each rung that has been earned, the most stars."""
        self.open_bouts: dict[str, Save] = {}
        """By the animal: a game to finish, or a first game whose second has not been begun."""
        self.last_animal, self.last_time = "", 0.0
        self.bouts_begun: set[str] = set()
        """Of the rungs up to the higher start. The ladder begins a bout only on an open one."""
        self.has_higher_start = False
        self._wins_over_medium: deque[bool] = deque(maxlen=GAMES_LOOKED_AT)

    def add_game_against_medium(self, is_won: bool) -> None:
        """The higher start stays once it has been earned."""
        self._wins_over_medium.append(is_won)
        wins = sum(self._wins_over_medium)
        self.has_higher_start |= wins >= LEAST_WINS and 2 * wins > len(self._wins_over_medium)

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


class Climbs(dict[str, Climb]):
    """By their ids, everyone who has played on this device."""

    def of(self, person: Person) -> Climb:
        return self.get(person.id) or Climb(person)

    def at_the_form(self, people: People, form: Mapping[str, str]) -> Climb:
        """Of the people named in the set-up form, or else of all, the last one on the ladder."""
        named = [people.find(name) for name in seated_names(form).values() if name]
        climbers = [c for c in [*map(self.of, named)] or self.values() if c.last_animal]
        latest = max(climbers, key=lambda climb: climb.last_time, default=None)
        return latest or self.of(next(iter(named), people.find("")))


async def read_climbs(services: Services) -> Climbs:
    return await services.games.add_up(_add_up, services.people)


def _add_up(games: list[Save], people: People) -> Work[Climbs]:
    climbs, bouts = Climbs(), defaultdict[str, list[Save]](list)

    def climb_of(save: Save) -> Climb:
        seat = save.people[0]
        person = people.with_id(save.players[seat], save.record.given_names[seat])
        return climbs.setdefault(person.id, climbs.of(person))

    for save in reversed(games):
        yield
        if save.kind == "bout" and save.record.animal:
            bouts[save.record.seed].append(save)
        elif _is_against_medium(save) and (margin := _margin(save)) is not None:
            climb_of(save).add_game_against_medium(is_won=margin > 0)
    for saves in sorted(bouts.values(), key=lambda saves: min(save.started for save in saves)):
        yield
        _add_bout(climb_of(saves[0]), sorted(saves, key=lambda save: save.started))
    return climbs


def _add_bout(climb: Climb, saves: list[Save]) -> None:
    """If the second game was begun twice, the first try stands."""
    first = next((save for save in saves if not save.record.first), None)
    second = next((save for save in saves if save.record.first), None)
    latest = second or saves[0]
    animal = latest.record.animal
    climb.last_animal, climb.last_time = animal, latest.started.timestamp()
    climb.open_bouts.pop(animal, None)
    if first and number_of(animal) <= number_of(FIRST_ABOVE_MEDIUM):
        climb.bouts_begun.add(animal)
    if not (second and second.is_finished):
        climb.open_bouts[animal] = latest
    elif first and (one := _margin(first)) is not None and (two := _margin(second)) is not None:
        stars = ANIMALS[animal].stars(one + two)
        if stars > climb.stars.get(animal, 0):
            climb.stars[animal] = stars


def _is_against_medium(save: Save) -> bool:
    record = save.record
    is_own_duel = record.is_duel and len(save.people) == 1 and not save.began_at
    return is_own_duel and not {"medium", "hard"}.isdisjoint(save.record.seats)


def _margin(save: Save) -> int | None:
    """The person's, in a game that was finished with no help and was not practice."""
    if save.assisted or save.practice or not save.is_finished or not save.tally:
        return None
    seat, scores = save.people[0], save.tally.scores
    return scores[seat] - scores[1 - seat]
