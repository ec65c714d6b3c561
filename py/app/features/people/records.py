"""Each person's record, added up from the finished games by the names in them."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.game.records import given_names
from app.storage.collection import Collection
from app.storage.people import People
from app.storage.saves import Save, UnreadableSaveError
from app.storage.tally import Tally, stored_tally, tally
from engine.rules import HUMAN
from engine.work import Work


class Opponent(NamedTuple):
    kind: str
    """Either "human", a bot's level, or "bots" in Classic, where levels make no difference."""
    key: str = ""
    """A person's."""


class PlayedGame(NamedTuple):
    kinds: tuple[str, ...]
    """For each seat, as in an Opponent."""
    names: tuple[str, ...]
    own_seats: tuple[int, ...]
    """Those that count for someone on this device: the named ones, or the only one."""
    tally: Tally


@dataclass
class PersonalRecord:
    games: int = 0
    wins: int = 0
    assisted: int = 0
    best_trick: dict[str, Any] | None = None
    tricks: Counter[int] = field(default_factory=Counter)
    """How many tricks were taken for each number of points."""
    against: defaultdict[Opponent, Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """How many games ended ahead (1), level (0) and behind (-1)."""


class Records(NamedTuple):
    by_key: dict[str, PersonalRecord]
    names: dict[str, str]
    """By key, for opponents on other devices too."""


def played_games(collection: Collection) -> Work[list[PlayedGame]]:
    """The oldest first. A game that can't be read is left to the statistics to report."""
    games = []
    for entry in sorted(collection.entries(), key=lambda entry: entry.started):
        yield
        with suppress(UnreadableSaveError):
            if entry.is_finished and (game := _played_game(entry.text)):
                games.append(game)
    return games


def _played_game(text: str) -> PlayedGame | None:
    save = Save.from_text(text)
    record, names = save.record, given_names(save.record)
    own_seats = tuple(seat for seat in save.people if names[seat] or len(save.people) == 1)
    if not own_seats:
        return None
    summary = stored_tally(json.loads(text))
    if summary is None or len(summary.scores) != len(names):
        summary = tally(save.checked())
    kinds = [
        kind if kind == HUMAN or record.rules.choose_cards else "bots" for kind in record.seats
    ]
    for seat, name in enumerate(names):
        if save.table and (name or seat in own_seats):  # Even if a bot finished the game for them.
            kinds[seat] = HUMAN
    return PlayedGame(tuple(kinds), names, own_seats, summary)


def add_up(games: list[PlayedGame], people: People) -> Work[Records]:
    records = Records({}, {})
    for person in people.stored():
        if person == people.find(person.name):
            records.by_key[person.key], records.names[person.key] = PersonalRecord(), person.name
    found = {name: people.find(name) for name in {name for game in games for name in game.names}}
    for game in games:
        yield
        players = [found[name] for name in game.names]
        records.names.update({person.key: person.name for person in players})
        keys = [person.key for person in players]
        for key, seat in {keys[seat]: seat for seat in game.own_seats}.items():
            _add(records.by_key.setdefault(key, PersonalRecord()), game, seat, keys)
    return records


def _add(record: PersonalRecord, game: PlayedGame, seat: int, keys: list[str]) -> None:
    scores = game.tally.scores
    record.games += 1
    record.wins += scores[seat] == max(scores)
    record.assisted += game.tally.assisted
    for trick in game.tally.tricks:
        if trick["seat"] == seat:
            record.tricks[trick["points"]] += 1
            if record.best_trick is None or trick["points"] > record.best_trick["points"]:
                record.best_trick = trick

    # Several bots of one level are one opponent, with the best of their scores.
    best: dict[Opponent, int] = {}
    for other, kind in enumerate(game.kinds):
        if kind != HUMAN or (game.names[other] and keys[other] != keys[seat]):
            opponent = Opponent(kind, keys[other] if kind == HUMAN else "")
            best[opponent] = max(best.get(opponent, 0), scores[other])
    for opponent, points in best.items():
        record.against[opponent][(scores[seat] > points) - (scores[seat] < points)] += 1
