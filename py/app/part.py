"""What screens and panels have in common, and what they may ask of the controller."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any, Protocol

from app.device import Device
from app.guard import DoubleTapGuard
from app.preferences import Preferences
from app.saves import Save
from app.scenes.page import Line, Scene
from app.shelf import Shelf
from app.text.language import Message
from engine import Record


class Host(Protocol):
    device: Device
    preferences: Preferences
    shelf: Shelf
    guard: DoubleTapGuard

    def start(self, record: Record, origin: str, **details: Any) -> None: ...
    def play(self, save: Save) -> None: ...
    def resume(self, save_id: str) -> None: ...
    def open_record(self, record: Record) -> None: ...
    def go_home(self) -> None: ...
    def open(self, panel: "Panel | None") -> None: ...
    def notify(self, message: Message | None) -> None: ...
    def refresh(self) -> None: ...


class Part(ABC):
    """Handles intents in `on_<action>` methods, and describes itself as a scene."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def scene(self) -> Scene | None: ...

    @property
    def cue(self) -> Hashable:
        """Names what this part would do if left alone; None while it waits for the player.

        Whenever the cue changes, the controller cancels `proceed` and starts it again.
        """
        return None

    async def proceed(self) -> None:
        """Do what the cue names."""
        raise NotImplementedError


class Screen(Part):
    @property
    @abstractmethod
    def state(self) -> str:
        """The page's `data-state`."""

    @property
    def link(self) -> str:
        """The link to keep in the address bar, if a reload could not find its way back without."""
        return ""

    @property
    def runs_by_itself(self) -> bool:
        """Whether it goes on with nobody touching the device, which must then stay awake."""
        return False

    def announcements(self) -> tuple[Line, ...]:
        return ()


class Panel(Part):
    """While a panel is open, the screen behind it stands still."""

    @property
    @abstractmethod
    def title(self) -> str: ...
