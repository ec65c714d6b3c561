"""A table's game behind the playing screen. It shows the shared moves at its own pace."""

from collections.abc import Callable

from app.features.live.table.table import Table
from app.features.live.table.talk import TableTalk
from app.game.links import GameLink
from app.game.pace import bots_move
from app.game.records import view_of
from app.game.services import Services
from app.game.view import MatchView
from app.storage.saves import cards_key
from app.text.players import only_one
from app.ui.components import Component
from engine import Card
from engine.match import Match
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE
from engine.shared_game import common_start
from engine.shared_player import Player
from engine.shared_table import SharedTable

CARD_GAP = 0.4
"""Seconds at normal speed between two cards that arrive together."""
LONGEST_BACKLOG = 2 * TRICK_SIZE


class LiveGame:
    kind = "table"

    def __init__(self, services: Services, table: Table, game: SharedTable) -> None:
        """Only someone who was looking at a game sees its last cards arrive."""
        self._services, self._table, self.game = services, table, game
        self.record, self.held_seats = game.record, table.seats_held_in(game)
        self.key, self._talk = cards_key(self.record) + game.game_id, TableTalk(table)
        self._is_watched = table.is_watching
        self._listener: Callable[[], None] = lambda: None
        seen, is_late = table.document.seen - game.start, game.is_finished or table.is_watching
        self._show(len(game.moves) if is_late else max(seen, 0), table.document.awaits_first_card)

    # The Game protocol

    @property
    def open_hands(self) -> bool:
        return self._table.document.open_hands

    @property
    def is_saved(self) -> bool:
        return self._table.is_saved or not self._table.is_stored

    @property
    def link(self) -> GameLink | None:
        """The link holds the seed, so it is told only once the last card has been shown."""
        if not self._match.is_over:
            return None
        return GameLink(self.record, stand_in_cards=frozenset(self.game.stand_in_cards))

    @property
    def talk(self) -> TableTalk | None:
        has_voice = self.held_seats or self._is_watched
        return self._talk if has_voice and not self._table.plays_by_links else None

    def view(self, seat: int | None = None) -> MatchView:
        if seat is not None and seat not in self.held_seats:
            raise ValueError(f"seat {seat} is not played on this device")
        view = view_of(self.record, self._match, seat, only_one(self.held_seats))
        return view._replace(told_avatars=self._table.faces_in(self.record))

    def watch(self, listener: Callable[[], None]) -> None:
        self._listener = listener

    def lay(self, card: Card | None) -> None:
        """If another tab or a bot has got there first, its card is shown instead."""
        shown = self._shown
        self._table.do(Player.lay, card, after=self.game._replace(moves=shown))
        game = self._table.game
        if game and self.is_showing(game) and self._shown == shown and self.is_behind:
            self._show(len(shown) + 1)

    def next_deal(self) -> None:
        self._show(len(self._shown), opens_deal=True)

    def toggle_open_hands(self) -> None:
        self._table.note(open_hands=not self.open_hands)
        self._listener()

    def rematch(self) -> None:
        self._table.go_on(self.game)

    async def play_for_others(self) -> None:
        deal = self._match.deal
        seat = self.game.seats[deal.turn]
        if self.is_behind and not deal.is_over:
            await self._show_next()
        elif seat.is_bot and self._table.is_seated and not deal.is_over:
            self.lay(await bots_move(self._services, self._match, seat.holder))

    # Following the table

    def is_showing(self, game: SharedTable) -> bool:
        """Whether that is this game, as it now is. A finished game never goes on."""
        own, is_same_role = self.game, self._table.is_watching == self._is_watched
        is_same = is_same_role and (game.game, game.terms) == (own.game, own.terms)
        return is_same and (game.moves == own.moves or not own.is_finished)

    def follow(self, game: SharedTable) -> None:
        """The table has changed, though not its game. Cards that lost a merge are taken back."""
        before = self._outline()
        self.game, self.record, self.held_seats = game, game.record, self._table.seats_held_in(game)
        if (agreed := common_start(self._shown, game.moves)) < len(self._shown):
            self._show(agreed, opens_deal=True)
        elif before != self._outline():
            self._listener()
        if self._talk.unshown():
            self._talk.listener()

    def _outline(self) -> object:
        """The screen is told of a change to this: who plays, and who lays the next card."""
        holder = self.game.seats[self._match.deal.turn].holder
        return self.record.seats, self.record.names, self.held_seats, self.is_behind, holder

    @property
    def is_behind(self) -> bool:
        return len(self._shown) < len(self.game.moves)

    async def _show_next(self) -> None:
        device = self._services.device
        wait = self._shown_at + CARD_GAP * self._services.settings.pace - device.clock()
        if wait > 0:
            await device.sleep(wait)
        seen, known = len(self._shown), len(self.game.moves)
        last_sheet = known - known % CARDS_PER_DEAL
        if known - seen > LONGEST_BACKLOG:
            self._show(last_sheet if last_sheet > seen else known)
        elif known > seen:
            self._show(seen + 1)

    def _show(self, cards: int, opens_deal: bool = False) -> None:
        self._shown: tuple[Card, ...] = self.game.moves[:cards]
        match = self.game.match(cards)
        is_between_deals = match.deal.is_over and not match.is_over
        self._match: Match = match.next_deal() if opens_deal and is_between_deals else match
        self._shown_at: float = self._services.device.clock()
        seen = self.game.start + len(self._shown)
        self._table.note(seen=seen, awaits_first_card=not self._match.deal.cards_laid)
        self._listener()


class LastCards(Component):
    """When only bots have cards left, nobody is called to the table, so they are laid unseen."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def follow(self, table: Table) -> None:
        shared = table.shared

        async def lay() -> None:
            level = shared.seats[shared.turn or 0].holder
            table.do(Player.lay, await bots_move(self._services, shared.match(), level), shared)

        is_unseen = table.is_listed and table.is_seated and not table.is_open
        if is_unseen and table.has_heard and shared.turn is not None and shared.awaited is None:
            self.start(lay)
