"""Statistics, added up from the finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from app.storage.library import Collection
from app.storage.saves import Save
from app.storage.tally import Tally
from app.text.language import N_
from engine.rules import CARDS_PER_DEAL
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


def latest_deals(collection: Collection) -> Work[list[PlayedDeal]]:
    """The newest comes first."""
    deals: list[PlayedDeal] = []
    for game in collection.games:
        yield
        if game.is_finished and game.save.record.is_duel and group_of(game.save) is Group.UNAIDED:
            deals += _own_deals(game.save) if game.save.scores() else []
        if len(deals) >= DEALS:
            break
    return deals[:DEALS]


def _own_deals(save: Save) -> list[PlayedDeal]:
    """A deal that came half played in a link is not the player's own, nor is a stand-in's.

    An older release's save doesn't tell a stand-in's cards, but gives it the seat if it finished.
    """
    if not save.people or not set(save.people) <= set(save.record.people):
        return []
    deals, by_stand_in = save.record.replay().deals, save.stand_in_cards
    own = []
    for number, deal in enumerate(deals):
        first = number * CARDS_PER_DEAL
        cards = {first + n for n in range(CARDS_PER_DEAL) if deal.seat_laying(n) in save.people}
        if first >= save.began_at and cards - by_stand_in:
            own.append(PlayedDeal(save, number))
    return own[::-1]


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    draws: int = 0
    points: int = 0
    hands: int = 0
    tricks: Counter[int] = field(default_factory=Counter)
    """How many tricks were taken for each number of points."""

    def add(self, game: Tally, people: tuple[int, ...]) -> None:
        self.games += 1
        self.wins += has_a_winner(people, game.scores)
        self.draws += not winners(game.scores)
        self.points += game.points
        self.hands += game.hands
        self.tricks.update([trick.points for trick in game.tricks])


@dataclass
class Figures:
    totals: defaultdict[tuple[Group, str, str], Totals] = field(
        default_factory=lambda: defaultdict(Totals)
    )
    """The totals are kept by the games' group, their way, and their opponents."""
    specimens: dict[int, str] = field(default_factory=dict)
    """For each combination's points, the cards of one trick that made it."""
    finished: list[Save] = field(default_factory=list)
    """The newest comes first."""
    latest_deals: list[PlayedDeal] = field(default_factory=list)
    unreadable: list[tuple[str, str]] = field(default_factory=list)
    is_whole: bool = True

    def times_taken(self, points: int, group: Group) -> int:
        return sum(t.tricks[points] for key, t in self.totals.items() if key[0] is group)


def add_up(collection: Collection) -> Work[Figures]:
    figures = Figures(unreadable=[*collection.unreadable], is_whole=collection.is_whole)
    figures.latest_deals = yield from latest_deals(collection)
    for game in collection.games:
        yield
        if not game.is_finished:
            continue
        if not (tally := game.tally):
            figures.unreadable.append((game.key, game.text))
            continue
        if tally.hands:
            totals = figures.totals[group_of(game.save), tally.way, _opponents(tally, game.save)]
            totals.add(tally, game.save.people)
            for trick in () if game.save.practice else tally.tricks:
                figures.specimens.setdefault(trick.points, trick.cards)
        figures.finished.append(game.save)
    return figures


def _opponents(tally: Tally, save: Save) -> str:
    """People on one device can't lose to each other, but they can lose to "others" elsewhere."""
    if save.record.animal:
        return "animals"
    has_others = len(save.people) != len(tally.scores)
    return "others" if tally.opponents == "people" and has_others else tally.opponents
