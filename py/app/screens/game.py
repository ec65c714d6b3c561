"""What a game being played and a game being watched have in common."""

from abc import abstractmethod

from app.intent import Intent
from app.panels.share import Share
from app.panels.tricks import Tricks
from app.part import Screen
from engine import Record
from engine.match import Match

# Seconds at normal speed.
TURN_WAIT = 0.7
TRICK_PAUSE = 1.5


class GameScreen(Screen):
    @property
    @abstractmethod
    def record(self) -> Record: ...

    @property
    @abstractmethod
    def match(self) -> Match:
        """The match as it stands on screen."""

    def on_tricks(self, _intent: Intent) -> None:
        self.host.open(Tricks(self.host, self.record, self.match))

    def on_share(self, _intent: Intent) -> None:
        self.host.open(Share(self.host, self.record))

    def play_on_from(self, cards_laid: int) -> None:
        """Start a new game at an earlier card. Its player has seen what follows: it is assisted."""
        record = self.record.with_moves(self.record.moves[:cards_laid])
        self.host.start(record, "link", assisted=True, awaits_first_card=True)

    async def wait(self, seconds: float) -> None:
        await self.host.device.sleep(seconds * self.host.preferences.pace)
