"""Who laid the cards of a table's game, and the finished games that travel with a table."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from engine.cards import Card
from engine.record import letters
from engine.shared_seat import COUNT, PLAYER

GAMES_CARRIED = 10
MOST_ENDINGS = 2 * GAMES_CARRIED

EndingKey = tuple[int, str]
"""A finished game's number, and the digest of its cards."""


class Ending(NamedTuple):
    """A finished game. Once no device lacks it, only its number and its digest are left."""

    game: int
    digest: str
    """It tells two endings of one game apart."""
    lacking: frozenset[str] = frozenset()
    """The devices that laid a card in it, and are not known to have stored it."""
    wins: tuple[int, ...] = ()
    laid_by: tuple[str, ...] = ()
    moves: tuple[Card, ...] = ()

    @property
    def key(self) -> EndingKey:
        return self.game, self.digest

    def lacked_by(self, devices: Iterable[str]) -> "Ending":
        lacking = frozenset(devices)
        return self._replace(lacking=lacking) if lacking else Ending(self.game, self.digest)


def digest_of(moves: Iterable[Card]) -> str:
    return sha256(letters(moves).encode()).hexdigest()[:6]


def merged_endings(endings: Iterable[Ending]) -> tuple[Ending, ...]:
    """Each ending of the last ten games once, the oldest first."""
    found: dict[EndingKey, Ending] = {}
    for ending in endings:
        known = found.setdefault(ending.key, ending)
        if known != ending:
            fuller = max(known, ending, key=lambda each: (each.wins, each.laid_by))
            found[ending.key] = fuller.lacked_by(known.lacking & ending.lacking)
    latest = [found[key] for key in sorted(found)[-MOST_ENDINGS:]]
    carried = sorted({each.game for each in latest})[-GAMES_CARRIED:]
    return tuple(each for each in latest if each.game in carried)


def write_laid_by(laid_by: Sequence[str], turns: Sequence[int]) -> str:
    """A card's number and its player, for each card with which a player begins in a seat."""
    players: dict[int, str] = {}
    parts = []
    for number, (seat, player) in enumerate(zip(turns, laid_by, strict=False)):
        if players.get(seat) != player:
            players[seat] = player
            parts.append(f"{number}-{player}")
    return "-".join(parts)


def read_laid_by(text: str, turns: Sequence[int]) -> tuple[str, ...]:
    """The player of each of these turns. It is empty unless the text accounts for them all."""
    beginnings = dict(re.findall(rf"\b({COUNT})-({PLAYER})\b", text))
    players: dict[int, str] = {}
    laid_by = []
    for number, seat in enumerate(turns):
        players[seat] = beginnings.get(str(number)) or players.get(seat, "")
        laid_by.append(players[seat])
    return tuple(laid_by) if all(laid_by) else ()


def write_numbers(numbers: Iterable[object]) -> str:
    return "-".join(map(str, numbers))


def read_numbers(text: str, count: int, most: int) -> tuple[int, ...]:
    """It is empty unless the text holds exactly so many numbers, and none over `most`."""
    is_sound = re.fullmatch("-".join([COUNT] * count), text)
    numbers = tuple(map(int, text.split("-"))) if is_sound else ()
    return numbers if all(number <= most for number in numbers) else ()
