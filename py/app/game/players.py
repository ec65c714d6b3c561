"""Who plays a game, by the names that they go by on this device now."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from heapq import merge
from operator import itemgetter
from typing import TYPE_CHECKING

from app.game.services import Services
from app.storage.people import People
from app.storage.saves import Save
from app.text.language import Message, _
from app.text.phrases import Name, fill
from app.text.players import isolated, only_one
from engine import Record
from engine.names import clean_name, name_key
from engine.rules import HUMAN
from engine.work import Work

if TYPE_CHECKING:  # The first card does not need the library.
    from app.storage.library import Collection


def current_names(people: People, record: Record, you: int | None) -> tuple[str, ...]:
    """Each seat's name after any rename. If two seats would then be alike, all keep their own."""
    given = record.given_names
    if you is None and not any(given):
        return given
    now = tuple(people.find(name).name if name or n == you else "" for n, name in enumerate(given))
    return now if len(set(now)) >= len(set(given)) else given


def renamed(people: People, record: Record) -> Record:
    """The record under its players' names of today."""
    return replace(record, names=current_names(people, record, only_one(record.people)))


def next_game(services: Services, last: Save, record: Callable[[Record], Record]) -> Save:
    """A new game for the same people. `record` makes its record from the last game's."""
    new, played_as = record(last.named_record), last.played_as
    if len(last.people) == 1:
        new, played_as = replace(new, names=last.names), ()
    save = Save.new(renamed(services.people, new), services.device.now(), "new")
    return save.replace(played_as=played_as)


def people_here(services: Services) -> dict[str, str]:
    """By their keys, the names of the people who play on this device."""
    games = services.saved_games
    typed = (*seated_names(services.device.setup_form).values(), services.settings.own_name)
    names = [*filter(None, typed), *sorted(games.played.names(games.readable()))]
    found = reversed([services.people.find(name) for name in names])
    return dict(sorted({person.key: person.name for person in found if person.key}.items()))


def for_people_here(services: Services, save: Save) -> Save:
    """The save of a game that the set-up form has not seated, made to count for whoever plays it.

    A game for several counts for those of its names that are known here, or for all on a device
    that knows nobody.
    """
    here, people, given = people_here(services), services.people, save.record.given_names
    names = [name if people.find(name).key in here else "" for name in given]
    if len(save.people) == 1:
        [seat], seated = save.people, [*seated_names(services.device.setup_form).values()]
        guesses = [*here.values()] if len(here) == 1 else seated if len(seated) == 1 else []
        names[seat] = next(filter(None, guesses), names[seat])
    elif not here:
        return save
    return save if tuple(names) == given else save.replace(played_as=tuple(names))


def seated_names(form: Mapping[str, str]) -> dict[int, str]:
    """The name in each person's seat, which may be empty."""
    seats = range(int(form["players"]))
    return {n: clean_name(form[f"name{n}"]) for n in seats if form[f"kind{n}"] == HUMAN}


def seated_twice(people: People, names: list[str]) -> str:
    """The name of someone whom two of these names stand for, if there is anyone."""
    found = [people.find(name) for name in names if name]
    keys = [person.key for person in found]
    return next((person.name for person in found if keys.count(person.key) > 1), "")


def asks_for_another_name(name: str) -> Message:
    shown = Name(isolated(name))
    return lambda: fill(_("{name} is in two seats. Give one of them another name."), name=shown)


def counts_once(name: str) -> Message:
    shown = Name(isolated(name))
    return lambda: fill(_("{name} is in two seats. People counts only the first."), name=shown)


def spellings(collection: "Collection") -> Work[dict[str, str]]:
    """By its key, each name that has played on this device, as it was last written."""
    found: dict[str, str] = {}
    for names in names_played_under(collection):
        yield
        for name in names:
            found.setdefault(name_key(name), name)
    return found


def names_played_under(collection: "Collection") -> Iterator[Sequence[str]]:
    """For each game from the newest, the names of the people who played it on this device."""
    saved = ((game.save.started, _own_names(game.save)) for game in collection.games)
    scored = ((game.started, game.names) for game in collection.scored)
    return (names for _started, names in merge(saved, scored, key=itemgetter(0), reverse=True))


def _own_names(save: Save) -> tuple[str, ...]:
    return tuple(save.names[seat] for seat in save.people)
