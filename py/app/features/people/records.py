"""Each person's record, added up from the finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from app.storage.people import People, Person
from app.storage.saves import Save
from engine.animals import animal_id
from engine.rules import HUMAN
from engine.view import winners
from engine.work import Work

ANY_BOT = "bots"
"""In Classic every bot only flips, so they are all one opponent."""
ON_LADDER = "ladder"
"""Bouts count apart from other games against the same animals."""


class Opponent(NamedTuple):
    kind: str
    """Either "human", an animal's id, "robot", `ANY_BOT` or `ON_LADDER`."""
    id: str = ""


@dataclass
class Meetings:
    name: str = ""
    ends: Counter[int] = field(default_factory=Counter)
    """How many games ended ahead (1), level (0) and behind (-1)."""
    with_real_cards: int = 0
    keys: set[str] = field(default_factory=set)
    """Those of the games."""


@dataclass
class PersonalRecord:
    person: Person
    games: int = 0
    wins: int = 0
    draws: int = 0
    assisted: int = 0
    with_real_cards: int = 0
    practice: int = 0
    """These games are in none of the other figures."""
    unfinished: int = 0
    in_teams: int = 0
    """These are among the games, but are no win, draw or loss."""
    against: defaultdict[Opponent, Meetings] = field(default_factory=lambda: defaultdict(Meetings))

    def add(self, save: Save, seat: int, players: list[Person | None]) -> None:
        if save.practice or not (save.is_finished and save.tally):
            self.practice += save.is_finished
            self.unfinished += not save.is_finished
            return
        scores, has_real_cards = save.tally.scores, not save.record.moves
        self.games += 1
        self.assisted += save.assisted
        if save.record.rules.team:
            self.in_teams += 1
            return
        self.wins += seat in (best := winners(scores))
        self.draws += not best
        self.with_real_cards += has_real_cards
        for opponent, other in self._opponents(save, players).items():
            met, player = self.against[opponent], players[other]
            met.name = player.name if player else ""
            met.ends[(scores[seat] > scores[other]) - (scores[seat] < scores[other])] += 1
            met.with_real_cards += has_real_cards
            met.keys.add(save.key)

    def _opponents(self, save: Save, players: list[Person | None]) -> dict[Opponent, int]:
        """Each one's seat. Two of one animal are one opponent, with their best score."""
        record, seats, scores = save.record, {}, save.scores
        group = ON_LADDER if save.kind == "bout" else "" if record.rules.choose_cards else ANY_BOT
        for seat in sorted(range(len(scores)), key=scores.__getitem__):
            if (kind := record.seats[seat]) != HUMAN:
                seats[Opponent(group or animal_id(kind))] = seat
            elif (player := players[seat]) and player.id != self.person.id:
                seats[Opponent(HUMAN, player.id)] = seat
        return seats


Records = dict[str, PersonalRecord]
"""By the person's id."""


def add_up(games: list[Save], people: People) -> Work[Records]:
    """A game counts once for each person who played it on this device."""
    records = {each.id: PersonalRecord(each) for each in people.everyone() if each.name}
    deleted = set(people.deleted())
    for save in reversed(games):
        yield
        players = people.seated_in(save)
        own = {p.id: (p, n) for n in save.people[::-1] if save.players[n] and (p := players[n])}
        for person, seat in own.values():
            if person.id not in records and person.id not in deleted and save.is_finished:
                records[person.id] = PersonalRecord(person)
            if person.id in records:
                records[person.id].add(save, seat, players)
    return records
