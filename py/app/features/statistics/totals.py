"""Statistics, added up from the finished games whenever they are asked for."""

import heapq
import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from app.storage.collection import Collection
from app.storage.saves import Save, UnreadableSaveError
from app.storage.tally import Tally, stored_tally, tally
from engine.work import Work

RECENT_GAMES = 10


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    points: int = 0
    hands: int = 0
    tricks: Counter[int] = field(default_factory=Counter)
    """How many tricks were taken for each number of points."""

    def add(self, game: Tally) -> None:
        self.games += 1
        self.wins += game.won
        self.points += game.points
        self.hands += game.hands
        self.tricks.update([trick["points"] for trick in game.tricks])


@dataclass
class Statistics:
    totals: defaultdict[tuple[bool, str, str], Totals] = field(
        default_factory=lambda: defaultdict(Totals)
    )
    """By whether the games were assisted, their way, and their opponents."""
    specimens: dict[int, str] = field(default_factory=dict)
    """For each combination's points, the cards of one trick that made it."""
    recent: list[tuple[Save, tuple[int, ...]]] = field(default_factory=list)
    """Each with its scores."""
    unreadable: list[tuple[str, str]] = field(default_factory=list)
    is_whole: bool = True

    def times_taken(self, points: int, assisted: bool) -> int:
        return sum(t.tricks[points] for key, t in self.totals.items() if key[0] == assisted)


def add_up(collection: Collection) -> Work[Statistics]:
    statistics = Statistics(unreadable=[*collection.unreadable], is_whole=collection.is_whole)
    newest: list[tuple[datetime, str, str]] = []
    for entry in collection.entries():
        yield
        if not entry.is_finished:
            continue
        try:
            data = json.loads(entry.text)
            game = stored_tally(data) or tally(_checked(entry.text))
        except UnreadableSaveError:
            statistics.unreadable.append((entry.key, entry.text))
            continue
        add = heapq.heappush if len(newest) < RECENT_GAMES else heapq.heappushpop
        add(newest, (entry.started, entry.key, entry.text))
        if game.hands:
            statistics.totals[game.assisted, game.way, _opponents(game, data)].add(game)
            statistics.specimens |= {trick["points"]: trick["cards"] for trick in game.tricks}
    for _started, _key, text in sorted(newest, reverse=True):
        yield
        with suppress(UnreadableSaveError):
            save = _checked(text)
            statistics.recent.append((save, save.record.replay().scores))
    return statistics


def _opponents(game: Tally, data: dict[str, Any]) -> str:
    """People on one device can't lose to each other, but they can lose to "others" at a table."""
    own_seats = data.get("own_seats", ())
    has_others = own_seats and len(own_seats) != len(game.scores)
    return "others" if game.opponents == "people" and has_others else game.opponents


def _checked(text: str) -> Save:
    return Save.from_text(text).checked()
