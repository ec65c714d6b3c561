"""Screens, panels and what is added to them: the things that handle actions."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Sequence
from enum import StrEnum, auto
from typing import Any, ClassVar, TypeVar

from app.ui.actions import Intent
from app.ui.jobs import Job
from app.ui.scenes import Line, Scene, Switch

Handler = Callable[[Any, Intent], Awaitable[None] | None]
HandlerT = TypeVar("HandlerT", bound=Handler)


class Place(StrEnum):
    """Where a feature can add to the game. Each says what the entry point takes and gives."""

    PANEL = auto()
    """(App) → the Panel that a button with the feature's name in `data-do` opens."""
    HOME = auto()
    """(App) → a HomeAddOn."""
    PLAYING = auto()
    """(PlayingScreen) → a FeltAddOn."""
    REPLAY = auto()
    """(ReplayScreen) → a FeltAddOn."""
    RESULT = auto()
    """(ResultScreen) → a ResultAddOn."""
    SHARE = auto()
    """(GameLink) → one more kind of link in the share panel."""
    ORIGIN = auto()
    """(Record, date) → a save's origin, for a link whose seed starts with the feature's name."""
    TABLE = auto()
    """(App, SharedTable, the name of whoever has just made it, or None) → shows that table."""
    REMOVAL = auto()
    """(App, Save) → work that tells the others at a table that its save has been deleted."""
    PUZZLE = auto()
    """(App, GameLink) → the Screen for a link that is marked as a puzzle, if it is one."""
    HABIT = auto()
    """(App) → an add-on to the review, whose `buttons(idea)` go beside a habit that it names."""


def handles(*actions: StrEnum) -> Callable[[HandlerT], HandlerT]:
    """Declare a method as its component's handler of these actions. It may be async."""

    def declare(method: HandlerT) -> HandlerT:
        vars(method)["actions"] = actions
        return method

    return declare


class Component:
    handlers: ClassVar[dict[str, Handler]] = {}
    add_ons: Sequence["Component"] = ()
    """Components that get this one's actions and run its jobs, where it has none of its own."""

    def __init_subclass__(cls) -> None:
        own: dict[str, Handler] = {}
        for method in vars(cls).values():
            for action in getattr(method, "actions", ()):
                if own.setdefault(action, method) is not method:
                    raise TypeError(f"{cls.__name__} has two handlers for '{action}'")
        cls.handlers = cls.handlers | own

    def with_add_ons(self) -> tuple["Component", ...]:
        return (self, *[each for add_on in self.add_ons for each in add_on.with_add_ons()])

    def job(self) -> Job | None:
        """What it would do if left alone; None while it waits for the player."""
        return None

    def standing_job(self) -> Job | None:
        """What goes on behind a panel too, and from screen to screen while each asks for it."""
        return None

    def hidden_title(self) -> str:
        """What the tab should be called while it is out of sight, if not its usual title."""
        return ""

    def keeps_awake(self) -> bool:
        """Whether the game goes on with nobody touching the device, which must then stay awake."""
        return False

    def announcements(self) -> tuple[Line, ...]:
        """Lines for a screen reader."""
        return ()

    def menu_rows(self) -> tuple[Switch, ...]:
        return ()


class Screen(Component, ABC):
    @property
    @abstractmethod
    def state(self) -> str:
        """The page's `data-state`."""

    @abstractmethod
    def scene(self) -> Scene: ...

    def seating(self) -> tuple[Scene, ...]:
        """What it lays beside the seats of the set-up form."""
        return ()

    @property
    def house(self) -> str | None:
        """The house rules of the game that it shows, as in a link."""
        return None

    @property
    def is_in_game(self) -> bool:
        """Whether it shows the table or the result of a game that is played here."""
        return self.state not in ("setup", "replay")

    @property
    def fragment(self) -> str:
        """The link to keep in the address bar, if a reload could not find its way back without."""
        return ""

    @property
    def offer(self) -> Hashable:
        """Changes when a press on one of its own controls would come to mean something else."""
        return None


class Panel(Component, ABC):
    """A dialog. While one is open, the screen behind it stands still."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def scene(self) -> Scene | None: ...
