"""What a game being played and a game being watched have in common."""

from abc import abstractmethod

from app.intent import Intent
from app.panels.review import Review
from app.panels.share import Share
from app.panels.tricks import Tricks
from app.part import Host, Screen
from app.saves import Save
from app.scenes.page import Line, lines
from app.text import commentary
from app.text.players import seat_names
from engine import Record
from engine.match import Match
from engine.rules import CARDS_PER_DEAL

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

    @property
    def can_review(self) -> bool:
        """The coach goes over two-player Choice, once all of the deal on screen is recorded."""
        is_recorded = len(self.record.moves) >= len(self.match.deals) * CARDS_PER_DEAL
        return self.record.is_duel and is_recorded

    def on_review(self, _intent: Intent) -> None:
        if self.can_review:
            deal_number = len(self.match.deals) - 1
            self.host.open(Review(self.host, self.record, deal_number, self.play_on_from))

    def announcements(self) -> tuple[Line, ...]:
        return lines(commentary.announcements(self.match.deal, seat_names(self.record)))

    def play_on_from(self, cards_laid: int) -> None:
        """Start a new game at an earlier card. Its player has seen what follows: it is assisted."""
        record = self.record.with_moves(self.record.moves[:cards_laid])
        self.host.start(record, "link", assisted=True, awaits_first_card=True)

    async def wait(self, seconds: float) -> None:
        await self.host.device.sleep(seconds * self.host.preferences.pace)


class SavedGameScreen(GameScreen):
    """A game that is played on this device."""

    def __init__(self, host: Host, save: Save) -> None:
        super().__init__(host)
        self.save = save
        self._match = match = save.record.replay()
        if save.awaits_first_card and match.deal.is_over and not match.is_over:
            self._match = match.next_deal()

    @property
    def record(self) -> Record:
        return self.save.record

    @property
    def match(self) -> Match:
        return self._match

    @property
    def link(self) -> str:
        return self.record.to_link() if self.host.shelf.is_failing else ""
