"""What a game may ask of the program around it."""

from typing import Protocol

from app.device import Device
from app.storage.current import CurrentGame
from app.storage.games import Games
from app.storage.people import People
from app.storage.settings import Settings
from app.storage.texts import Storage
from app.text.language import Message


class Services(Protocol):
    device: Device
    storage: Storage
    settings: Settings
    games: Games
    current: CurrentGame
    people: People

    def notify(self, message: Message | None) -> None:
        """Show the player a notice, or take the last one away."""

    def refresh(self) -> None:
        """Draw the page again soon. After an action or a task, that happens without asking."""

    def play_sound(self, sound: str, after: float = 0) -> None:
        """Play one of the device's sounds, unless the player has turned them off."""

    def resume(self, key: str) -> None:
        """Show a game as it is stored, or the set-up screen if it is not there."""
