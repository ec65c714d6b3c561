"""What a game may ask of the program around it."""

from typing import TYPE_CHECKING, Protocol

from app.device import Device
from app.game.links import GameLink
from app.storage.games import SavedGames
from app.storage.people import People
from app.storage.saves import Save
from app.storage.settings import Settings
from app.text.language import Message

if TYPE_CHECKING:  # The first card does not need the library.
    from app.storage.library import Library


class Services(Protocol):
    device: Device
    settings: Settings
    saved_games: SavedGames
    people: People

    @property
    def library(self) -> "Library": ...

    def notify(self, message: Message | None) -> None:
        """Show the player a notice, or take the last one away."""

    def refresh(self) -> None:
        """Draw the page again soon. After an action or a task, that happens without asking."""

    def play_sound(self, sound: str) -> None:
        """Play one of the device's sounds, unless the player has turned them off."""

    def resume(self, save_id: str) -> None:
        """Show a game as it is stored, or the set-up screen if it is not there."""

    def link_to(self, save: Save) -> GameLink:
        """The link to a stored game, with what the features add to it."""

    def save_from(self, link: GameLink) -> Save:
        """A new save for a game that begins from this link."""
