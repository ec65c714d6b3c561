"""A table's game behind the playing screen. It shows the shared moves at its own pace."""

from app.features.live.protocol.merging import common_start
from app.features.live.protocol.replica import replayed
from app.features.live.session.saves import TableSave
from app.features.live.session.session import Session
from app.game.links import GameLink
from app.game.local import SavedGame
from app.game.pace import bots_move
from app.game.protocol import Talk
from app.game.records import view_of
from app.game.services import Services
from app.game.view import MatchView
from app.text.players import only_one
from engine import Card
from engine.match import Match
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE

CARD_GAP = 0.4
"""Seconds at normal speed between two cards that arrive together."""
LONGEST_BACKLOG = 2 * TRICK_SIZE


class LiveGame(SavedGame):
    save: TableSave

    def __init__(self, services: Services, session: Session, save: TableSave) -> None:
        super().__init__(services, save)
        self.session, self._matches = session, replayed(save.table)
        self.held_seats = self._seats_held()
        self._shown = save.record.moves[: save.seen]
        self._match = self._stage(len(self._shown), save.awaits_first_card)
        self._shown_at = services.device.clock()

    # The Game protocol

    @property
    def link(self) -> GameLink | None:
        """The link holds the seed, so it is told only once the last card has been shown."""
        if not self._match.is_over:
            return None
        return GameLink(self.save.record, stand_in_cards=self.save.stand_in_cards)

    @property
    def talk(self) -> Talk | None:
        return None if self.session.snapshot.plays_by_links else self.session.talk

    def view(self, seat: int | None = None) -> MatchView:
        if seat is not None and seat not in self.held_seats:
            raise ValueError(f"seat {seat} is not played on this device")
        view = view_of(self.save.record, self._match, seat, only_one(self.held_seats))
        return view._replace(told_avatars=self.session.snapshot.faces)

    def lay(self, card: Card | None) -> None:
        """If another tab or a bot has got there first, its card is shown instead."""
        shown = self._shown
        self.session.catch_up()
        if not self._is_on_show or self._shown != shown:
            return
        if not self.is_behind:
            self.session.lay(card or self._match.deal.legal_cards()[0])
        if self.is_behind:
            self._show(len(shown) + 1)

    def next_deal(self) -> None:
        self._show(len(self._shown), opens_deal=True)

    def toggle_open_hands(self) -> None:
        self._change_save(open_hands=not self.open_hands)

    def rematch(self) -> None:
        self.session.go_on()

    async def play_for_others(self) -> None:
        deal = self._match.deal
        if deal.is_over:
            return
        seat = self.save.table.seats[deal.turn]
        if self.is_behind:
            await self._show_next()
        elif seat.is_bot and not self.session.snapshot.is_watching:
            self.lay(await bots_move(self._services, self._match, seat.holder))

    # Following the table

    @property
    def is_behind(self) -> bool:
        return len(self._shown) < len(self.save.record.moves)

    def is_showing(self, save: TableSave) -> bool:
        """Whether that save is this game's, as it now is. A finished game never goes on."""
        record = self.save.record
        has_same_cards = save.record.moves == record.moves
        return save.key == self.key and (has_same_cards or not record.is_finished)

    def follow(self) -> None:
        """The table has changed, though not its game. Cards that lost a merge are taken back."""
        before, now = self._outline(), self.session.snapshot
        self.save = now.game or self.save
        self.held_seats = self._seats_held()
        agreed = common_start(self._shown, self.save.record.moves)
        self._matches = replayed(self.save.table, self._matches[: agreed + 1])
        if agreed < len(self._shown):
            self._show(agreed, opens_deal=True)
        elif before != self._outline():
            self._listener()

    def _outline(self) -> object:
        """The screen is told of a change to this: who plays, and who lays the next card."""
        record, holder = self.save.record, self.save.table.seats[self._match.deal.turn].holder
        return record.seats, record.names, self.held_seats, self.is_behind, holder

    @property
    def _is_on_show(self) -> bool:
        game = self.session.snapshot.game
        return game is not None and self.is_showing(game)

    def _seats_held(self) -> tuple[int, ...]:
        """A finished game belongs to those who played it here, wherever they sit now."""
        now = self.session.snapshot
        return tuple(sorted({*self.save.own_seats, *now.own_seats})) or now.lent_seats

    async def _show_next(self) -> None:
        device = self._services.device
        wait = self._shown_at + CARD_GAP * self._services.settings.pace - device.clock()
        if wait > 0:
            await device.sleep(wait)
        seen, known = len(self._shown), len(self.save.record.moves)
        last_sheet = known - known % CARDS_PER_DEAL
        if known - seen > LONGEST_BACKLOG:
            self._show(last_sheet if last_sheet > seen else known)
        elif known > seen:
            self._show(seen + 1)

    def _show(self, cards: int, opens_deal: bool = False) -> None:
        self._shown, self._match = self.save.record.moves[:cards], self._stage(cards, opens_deal)
        self._shown_at = self._services.device.clock()
        self._change_save(seen=cards, awaits_first_card=not self._match.deal.cards_laid)

    def _change_save(self, **fields: object) -> None:
        if self._is_on_show:
            self.session.change_save(**fields)
            self.save = self.session.snapshot.game or self.save
            self._listener()

    def _stage(self, cards: int, opens_deal: bool) -> Match:
        match = self._matches[cards]
        is_between_deals = match.deal.is_over and not match.is_over
        return match.next_deal() if opens_deal and is_between_deals else match
