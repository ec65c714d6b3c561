"""The figures of one person or of everyone, added up from the finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from app.storage.people import People
from app.storage.saves import Save
from app.text.language import N_
from engine import Card
from engine.rules import BOT_LEVELS, CARDS_PER_DEAL
from engine.view import has_a_winner, winners
from engine.work import Work

DEALS = 20


class Group(Enum):
    """The games of each group are counted apart. Its value is its heading."""

    UNAIDED = N_("Without hints")
    ASSISTED = N_("With hints or undo")
    PRACTICE = N_("Practice, with cards that were played before")


def group_of(save: Save) -> Group:
    return Group.PRACTICE if save.practice else Group.ASSISTED if save.assisted else Group.UNAIDED


class PlayedDeal(NamedTuple):
    save: Save
    number: int
    seats: tuple[int, ...]


def _own_deals(save: Save, own: tuple[int, ...]) -> list[PlayedDeal]:
    """A deal that came half played in a link is not the player's own, nor is a stand-in's."""
    if not (save.record.is_duel and save.record.moves and group_of(save) is Group.UNAIDED):
        return []
    seats, turns = set(own) & set(save.record.people), enumerate(save.record.turns)
    cards = {number for number, seat in turns if seat in seats} - save.stand_in_cards
    deals = sorted({number // CARDS_PER_DEAL for number in cards}, reverse=True)
    return [PlayedDeal(save, deal, own) for deal in deals if deal * CARDS_PER_DEAL >= save.began_at]


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    draws: int = 0
    points: int = 0
    hands: int = 0
    tricks: Counter[int] = field(default_factory=Counter)
    """How many tricks were taken for each number of points."""

    def add(self, save: Save, seats: tuple[int, ...], scores: tuple[int, ...]) -> None:
        self.games += 1
        self.wins += has_a_winner(seats, scores)
        self.draws += not winners(scores)
        self.points += sum(scores[seat] for seat in seats)
        self.hands += len(seats) * save.record.deals


@dataclass
class Figures:
    totals: defaultdict[tuple[Group, str, str], Totals] = field(
        default_factory=lambda: defaultdict(Totals)
    )
    """The totals are kept by the games' group, their way if it is known, and their opponents."""
    specimens: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    """For each combination's points, the cards of one trick that made it."""
    latest_deals: list[PlayedDeal] = field(default_factory=list)
    """The newest comes first."""

    def times_taken(self, points: int, group: Group) -> int:
        return sum(t.tricks[points] for key, t in self.totals.items() if key[0] is group)


def add_up(saves: list[Save], people: People, person_id: str) -> Work[Figures]:
    """With no id, every seat that was played on this device counts."""
    figures = Figures()
    for save in saves:
        yield
        seats = save.people
        if person_id:
            seats = tuple(n for n in seats if people.with_id(save.players[n]).id == person_id)[:1]
        if not (save.is_finished and seats and save.tally):
            continue
        way = save.record.way if save.record.moves else ""
        totals = figures.totals[group_of(save), way, _opponents(save)]
        totals.add(save, seats, save.tally.scores)
        for seat in seats:
            for trick, points in save.points_taken_by(seat).items():
                totals.tricks[points] += 1
                if not (save.practice or figures.specimens.get(points)):
                    figures.specimens[points] = save.cards_of(trick)
        if len(figures.latest_deals) < DEALS:
            figures.latest_deals = (figures.latest_deals + _own_deals(save, seats))[:DEALS]
    return figures


def _opponents(save: Save) -> str:
    record = save.record
    if levels := [level for level in BOT_LEVELS if level in record.seats]:
        return levels[-1] if record.rules.choose_cards else "bots"
    return "animals" if record.animal else "people"
