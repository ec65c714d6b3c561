"""Statistics, added up from the finished games whenever they are asked for."""

import heapq
import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from app.storage.saves import VERSION, Save
from app.storage.tally import Tally, stored_tally, tally
from bots.work import Work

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
    recent: list[Save] = field(default_factory=list)
    unreadable: int = 0

    def times_taken(self, points: int, assisted: bool) -> int:
        return sum(t.tricks[points] for key, t in self.totals.items() if key[0] == assisted)


def add_up(texts: list[str]) -> Work[Statistics]:
    """A game may be in the store and in the archive at once; it counts once, by its id."""
    statistics = Statistics()
    finished: dict[str, tuple[datetime, str]] = {}
    for text in texts:
        yield
        try:
            data = json.loads(text)
            game = _tally(data)
            if game is None or data["id"] in finished:
                continue
            finished[data["id"]] = datetime.fromisoformat(data["started"]), text
        except (ValueError, KeyError, TypeError):
            statistics.unreadable += 1
            continue
        if game.hands:
            statistics.totals[game.assisted, game.way, game.opponents].add(game)
            statistics.specimens |= {trick["points"]: trick["cards"] for trick in game.tricks}
    for _started, text in heapq.nlargest(RECENT_GAMES, finished.values()):
        with suppress(ValueError):
            statistics.recent.append(Save.from_text(text).checked())
    return statistics


def _tally(data: dict[str, object]) -> Tally | None:
    if data["version"] == VERSION and (stored := stored_tally(data)):
        return stored
    save = Save.from_data(data)
    return tally(save) if save.record.is_finished else None
