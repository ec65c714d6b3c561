"""The puzzles that come with the game. `tools/make_puzzles.py` writes their file."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from app.game.links import GameLink
from app.game.services import Services
from app.game.thinking import fetch_file
from engine import Record

FILE = Path(__file__).with_name("puzzles.txt")
MIXED = "mixed"
TOP_GRADE = 5


class Puzzle(NamedTuple):
    key: str
    """What its progress is stored under. It follows from the position, and not from the file."""
    fragment: str
    grade: int
    topics: tuple[str, ...]
    """Its themes, and the idea of a lesson."""

    def is_on(self, topic: str) -> bool:
        return topic == MIXED or topic in self.topics

    def link(self, topic: str) -> GameLink:
        return GameLink.from_text(self.fragment)._replace(puzzle=topic)


def key_of(record: Record) -> str:
    return _key(record.to_link(puzzle=MIXED))


async def fetch_puzzles(services: Services) -> tuple[Puzzle, ...]:
    await fetch_file(services, FILE)
    return read_puzzles()


@cache
def read_puzzles() -> tuple[Puzzle, ...]:
    rows = map(str.split, FILE.read_text().splitlines())
    return tuple(
        Puzzle(_key(fragment), fragment, int(grade), tuple(topics.split(",")))
        for fragment, _best, grade, topics in rows
    )


def _key(fragment: str) -> str:
    return sha256(fragment.encode()).hexdigest()[:10]
