"""What a feature can add to each screen. An add-on overrides only the methods that it needs."""

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Protocol

from app.felt.felt import Tool
from app.game.links import GameLink
from app.game.protocol import Game
from app.game.view import MatchView
from app.ui.components import Component
from app.ui.scenes import Activity, Button, Scene
from engine.cards import Card

if TYPE_CHECKING:  # The first card does not need the result.
    from app.felt.result import Result


class Playing(Protocol):
    """What an add-on may ask of the playing screen."""

    game: Game
    view: MatchView

    @property
    def accepts_card(self) -> bool: ...

    def select(self, card: Card) -> None:
        """Preview a card in hand, which one more tap will lay."""


class Replaying(Protocol):
    """What an add-on may ask of a replay. Both values follow the card at which it stands."""

    @property
    def link(self) -> GameLink: ...

    @property
    def view(self) -> MatchView: ...


class HomeAddOn(Component):
    """The first screen is drawn at every keystroke, so `run` works these scenes out beforehand."""

    def games(self) -> tuple[Scene, ...]:
        """Rows for the list of the player's games. Each scene's first field is its `key`."""
        return ()

    def activities(self) -> tuple[Activity, ...]:
        return ()

    def seating(self) -> tuple[Scene, ...]:
        """What it lays beside the seats of the set-up form."""
        return ()


class FeltAddOn(Component):
    """It adds to a game being played, or to a replay, which shows only tools and an epilogue."""

    def tools(self) -> tuple[Tool, ...]:
        return ()

    def controls(self) -> Scene | None:
        """A row of its own, beside the felt."""
        return None

    def seat_marks(self) -> dict[int, str]:
        """A word to pin on a seat's name."""
        return {}

    def seat_bubbles(self) -> Mapping[int, Scene]:
        """What a seat says."""
        return {}

    def tip(self) -> Scene | None:
        """A line for the person in turn. Only the first add-on's tip is shown."""
        return None

    def advice(self) -> Scene | None:
        """What to show under the trick, in place of the usual remarks."""
        return None

    def marked_cards(self) -> tuple[Card, ...]:
        """Cards in hand to draw the eye to."""
        return ()

    def epilogue(self) -> str:
        """A line under a taken trick in a replay."""
        return ""

    def begin_turn(self) -> None:
        """The game has changed, so what was said about the last turn no longer holds."""


class Fit(IntEnum):
    """How well a button suits a result. The best is suggested, and the rest go under "More"."""

    ANY_TIME = auto()
    USUAL = auto()
    THIS_GAME = auto()
    AWAITED = auto()
    """The player came for it, or someone is waiting for it."""


class ResultAddOn(Component):
    def notes(self) -> list[str]:
        return []

    def buttons(self) -> Mapping[Button, Fit]:
        return {}

    def go_on(self) -> bool:
        """Do something else than a rematch when a game's main button is pressed, and say so."""
        return False

    def amend(self, result: "Result") -> "Result":
        """Change anything else in the result."""
        return result
