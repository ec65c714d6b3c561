"""What the screens know of a game, wherever its cards come from."""

from collections.abc import Callable
from typing import Protocol

from app.game.links import GameLink
from app.game.view import MatchView
from engine import Card

WATCHER = -1
"""The seat from which someone who is only watching reacts."""


class Talk(Protocol):
    """Carries reactions, by their ids, between a game's devices."""

    def say(self, seat: int, reaction: str) -> None: ...

    def take_heard(self) -> list[tuple[int, str]]:
        """The seat and the id of each reaction that has come. None is given twice."""

    def watch(self, listener: Callable[[], None]) -> None:
        """Tell this listener, in place of any other, whenever there is something to take."""


class Game(Protocol):
    key: str
    """This differs between games, so that each gets a fresh felt."""
    kind: str
    held_seats: tuple[int, ...]
    """The seats that people play on this device."""

    @property
    def open_hands(self) -> bool:
        """Whether people who share this device let one another see their cards."""

    @property
    def is_saved(self) -> bool: ...

    @property
    def link(self) -> GameLink | None:
        """The whole game, for a replay or a link. It is None while this device may not tell it."""

    @property
    def talk(self) -> Talk | None:
        """It is None if no other device can be reached, or nobody here may speak."""

    def view(self, seat: int | None = None) -> MatchView:
        """The match as it stands, with this seat's hand. It must be a held seat."""

    def watch(self, listener: Callable[[], None]) -> None:
        """Tell this listener, in place of any other, of every change from now on."""

    def lay(self, card: Card | None) -> None:
        """Lay a card for the held seat in turn. In Classic it is None: the top of the pile."""

    def next_deal(self) -> None: ...

    def toggle_open_hands(self) -> None: ...

    def rematch(self) -> "Game | None":
        """The next game, or None if this one shows what follows by itself."""

    @property
    def is_behind(self) -> bool:
        """Whether cards have been laid elsewhere that its view does not show yet."""

    async def play_for_others(self) -> None:
        """Lay the next card, in its own time, if it is a bot's or has come from another device."""
