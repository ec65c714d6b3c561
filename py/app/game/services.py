"""What a game may ask of the program around it."""

from typing import Protocol

from app.device import Device
from app.storage.games import SavedGames
from app.storage.people import People
from app.storage.settings import Settings
from app.text.language import Message


class Services(Protocol):
    device: Device
    settings: Settings
    saved_games: SavedGames
    people: People

    def notify(self, message: Message | None) -> None:
        """Show the player a notice, or take the last one away."""

    def refresh(self) -> None:
        """Draw the page again soon. After an action or a job, that happens without asking."""

    def resume(self, save_id: str) -> None:
        """Show a game as it is stored, or the set-up screen if it is not there."""
