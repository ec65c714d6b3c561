"""A table's game behind the playing screen. It shows the shared moves at its own pace."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from app.features.live import words
from app.features.live.copy import common_start
from app.game.links import GameLink
from app.game.pace import wait_to_lay
from app.game.protocol import Game
from app.game.records import view_of
from app.game.view import MatchView
from app.text.players import only_one
from app.ui.jobs import Job
from engine import Card, Record
from engine.match import Match
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE

if TYPE_CHECKING:
    from app.features.live.visit import Visit

CARD_GAP = 0.4
"""Seconds at normal speed between two cards that arrive together."""
LONGEST_BACKLOG = 2 * TRICK_SIZE


class LiveGame:
    def __init__(self, visit: "Visit", seen: int, awaits_first_card: bool) -> None:
        self.visit, self._app, self._copy = visit, visit.app, visit.copy
        self._listener: Callable[[], None] = lambda: None
        self._table = self._copy.table
        self._record = visit.save.record
        self.key, self.held_seats = self._table.game_id, self._copy.own_seats
        self._shown = self._table.moves[:seen]
        self._match = self._stage(len(self._shown), awaits_first_card)
        self._shown_at = self._app.device.clock()

    # The Game protocol

    @property
    def open_hands(self) -> bool:
        return self.visit.save.open_hands

    @property
    def is_saved(self) -> bool:
        return self.key not in self._app.saved_games.unsaved

    @property
    def record(self) -> Record | None:
        """It holds the seed, so it is told only once the last card has been shown."""
        return self._record if self._match.is_over else None

    @property
    def link(self) -> GameLink | None:
        return GameLink(self._record) if self._match.is_over else None

    def view(self, seat: int | None = None) -> MatchView:
        if seat is not None and seat not in self.held_seats:
            raise ValueError(f"seat {seat} is not played on this device")
        you, wins = only_one(self.held_seats), self.visit.save.earlier_wins
        heard, seats = self._copy.heard_faces, enumerate(self._table.seats)
        avatars = tuple(heard.get((number, each.holder), "") for number, each in seats)
        return view_of(self._record, self._match, seat, you, wins)._replace(told_avatars=avatars)

    def watch(self, listener: Callable[[], None]) -> None:
        self._listener = listener

    def lay(self, card: Card | None) -> None:
        self.visit.dismiss_news()
        self._lay(card)

    def next_deal(self) -> None:
        self._show(len(self._shown), opens_deal=True)

    def toggle_open_hands(self) -> None:
        self.visit.keep(open_hands=not self.open_hands)
        self._listener()

    def rematch(self) -> Game:
        """It stays this game until everyone has asked."""
        self._copy.ask_for_rematch()
        return self.visit.game or self

    def job(self) -> Job | None:
        deal = self._match.deal
        if deal.is_over:
            return None
        if self.is_behind:
            return Job(self._show_next, self._shown)
        seat = self._table.seats[deal.turn]
        return Job(self._lay_for_bot, (self._shown, seat.holder)) if seat.is_bot else None

    # Following the table

    @property
    def is_behind(self) -> bool:
        return len(self._shown) < len(self._table.moves)

    def follow(self) -> None:
        """The table has changed, though not its game. Cards that lost a merge are taken back."""
        players = self._record.seats, self._record.names, self.held_seats
        self._table = self._copy.table
        self._record, self.held_seats = self.visit.save.record, self._copy.own_seats
        agreed = common_start(self._shown, self._table.moves)
        if agreed < len(self._shown):
            if any(map(self._was_laid_here, range(agreed, len(self._shown)))):
                self.visit.tell(words.card_taken_back)
            self._show(agreed, opens_deal=True)
        elif players != (self._record.seats, self._record.names, self.held_seats):
            self._listener()

    def _was_laid_here(self, number: int) -> bool:
        deal_number, place = divmod(number, CARDS_PER_DEAL)
        return self._match.deals[deal_number].seat_laying(place) in self.held_seats

    def _lay(self, card: Card | None) -> None:
        """If another tab or a bot has got there first, its card is shown instead."""
        shown = self._shown
        self.visit.catch_up_with_store()
        if self.visit.game is not self or self._shown != shown:
            return
        if not self.is_behind:
            self._copy.lay(card or self._match.deal.legal_cards()[0])
        if self.is_behind:
            self._show(len(shown) + 1)

    async def _lay_for_bot(self) -> None:
        from app.game.thinking import bot_card  # The bots are imported when one first thinks.

        match, deal = self._match, self._match.deal
        await wait_to_lay(self._app, deal)
        level = self._table.seats[deal.turn].holder
        card = await bot_card(self._app, match, level) if deal.rules.choose_cards else None
        if self._match is match:
            self._lay(card)

    async def _show_next(self) -> None:
        device = self._app.device
        wait = self._shown_at + CARD_GAP * self._app.settings.pace - device.clock()
        if wait > 0:
            await device.sleep(wait)
        seen, known = len(self._shown), len(self._table.moves)
        last_sheet = known - known % CARDS_PER_DEAL
        if known - seen > LONGEST_BACKLOG:
            self._show(last_sheet if last_sheet > seen else known)
        elif known > seen:
            self._show(seen + 1)

    def _show(self, cards: int, opens_deal: bool = False) -> None:
        self._shown, self._match = self._table.moves[:cards], self._stage(cards, opens_deal)
        self._shown_at = self._app.device.clock()
        self.visit.keep(seen=cards, awaits_first_card=not self._match.deal.cards_laid)
        self._listener()

    def _stage(self, cards: int, opens_deal: bool) -> Match:
        match = self._copy.matches[cards]
        is_between_deals = match.deal.is_over and not match.is_over
        return match.next_deal() if opens_deal and is_between_deals else match
