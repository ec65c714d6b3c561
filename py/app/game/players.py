"""Seating this device's people in a new game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from app.game.links import GameLink
from app.game.services import Services
from app.storage.people import Person
from app.storage.saves import Save
from app.text.language import N_, _
from app.text.phrases import Name, fill
from app.text.players import isolated
from engine import Record
from engine.names import clean_name
from engine.rules import HUMAN

ASKS_FOR_ANOTHER_NAME = N_("{name} is in two seats. Give one of them another name.")
COUNTS_ONCE = N_("{name} is in two seats. People counts only the first.")


def new_game(services: Services, kind: str, record: Record) -> Save:
    """A game for the people whom the record names."""
    players = services.people.seat(record.names, record.people)
    return Save.new(kind, record, services.device.now(), players)


def next_game(services: Services, last: Save, record: Callable[[Record], Record]) -> Save:
    """A new game for the same people. `record` makes its record from the last game's."""
    new = record(services.people.record_of(last))
    if len(last.people) == 1:  # The last game may have shown the name of whoever sent it.
        new = replace(new, names=tuple(services.people.with_id(i).name for i in last.players))
    save = Save.new("ordinary", new, services.device.now(), last.players)
    return save.replace(open_hands=last.open_hands)


def second_game(services: Services, first: Save) -> Save:
    """The game that makes a pair with this one: the same cards, with the seats swapped."""
    return next_game(services, first, Record.swapped).replace(assisted=first.assisted)


def game_from_link(services: Services, kind: str, link: GameLink) -> Save:
    """A link's names may be the sender's, so the game counts only for people who play here.

    A game for several counts for all of its names on a device that knows nobody.
    """
    here, record = people_here(services), link.record
    names = [n if services.people.find(n) in here else "" for n in record.given_names]
    if len(record.people) == 1:
        [seat], seated = record.people, [*seated_names(services.device.setup_form).values()]
        guesses = [here[0].name] if len(here) == 1 else seated if len(seated) == 1 else []
        names[seat] = next(filter(None, guesses), names[seat])
    elif not here:
        names = list(record.given_names)
    players = services.people.seat(names, record.people, from_link=not here)
    save = Save.new(kind, record, services.device.now(), players)
    return save.replace(assisted=link.assisted, open_hands=save.open_hands and not link.hides_hands)


def people_here(services: Services) -> list[Person]:
    """Those with a name who have played on this device, or are about to."""
    typed = (*seated_names(services.device.setup_form).values(), services.settings.own_name)
    known = (person for person in services.people.everyone() if not person.from_link)
    everyone = [*map(services.people.find, filter(None, typed)), *known]
    return sorted({p.id: p for p in everyone if p.name}.values(), key=lambda person: person.name)


def seated_names(form: Mapping[str, str]) -> dict[int, str]:
    """The name in each person's seat, which may be empty."""
    seats = range(int(form["players"]))
    return {n: clean_name(form[f"name{n}"]) for n in seats if form[f"kind{n}"] == HUMAN}


def seats_someone_twice(services: Services, names: Iterable[str], notice: str) -> bool:
    """If two of these names stand for one person, the player is given this notice."""
    found = [services.people.find(name) for name in names if name]
    ids = [person.id for person in found]
    if twice := [person.name for person in found if ids.count(person.id) > 1]:
        services.notify(lambda: fill(_(notice), name=Name(isolated(twice[0]))))
    return bool(twice)
