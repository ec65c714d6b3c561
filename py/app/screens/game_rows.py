"""The row that shows one game in a list."""

from typing import NamedTuple

from app.ui.actions import Action


class GamePlayer(NamedTuple):
    avatar: str
    name: str
    points: int | None
    wins: bool


class GameRow(NamedTuple):
    key: str
    players: tuple[GamePlayer, ...]
    detail: str
    delete: Action | None
    status: str = ""
