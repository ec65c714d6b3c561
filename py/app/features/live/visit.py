"""One tab's stay at a table: it keeps the copy, the save, the relays and the screen in step."""

import asyncio
from functools import partial
from math import inf
from typing import Any

from app.features.live import words
from app.features.live.copy import TableCopy
from app.features.live.game import LiveGame
from app.features.live.lobby import LobbyScreen
from app.features.live.relays import Relays
from app.features.live.saving import TableSaves, device_id
from app.game.view import wins_after
from app.screens.app import App
from app.storage.persistence import ask_once
from app.storage.saves import Save
from app.text.language import Message
from app.text.players import only_one
from engine.invitation import Invitation
from engine.shared_table import SharedTable

NEWS_SECONDS = 4
"""A card laid sooner than this after some news doesn't dismiss it."""


class Visit:
    def __init__(self, app: App, invitation: Invitation) -> None:
        self.app = app
        self.copy = TableCopy(SharedTable.empty(invitation), device_id(app.device, invitation))
        self.relays = Relays(app.device, self.copy, self._follow_relays)
        self.game: LiveGame | None = None
        """None in the lobby."""
        self.wants_seat = False
        self._saves = TableSaves(app, invitation)
        self.save = self._saves.new(self.copy.table)
        self._lobby = LobbyScreen(self)
        self._news_time = inf
        self._has_turn = self._is_stored = False

    def begin(self) -> None:
        """Show the table as it is stored."""
        self.catch_up_with_store()
        self.app.saved_games.current.leave()
        self.copy.listener = self._follow_table
        self._follow_table(self.copy.table)

    async def stay(self) -> None:
        """What goes on for as long as one of the table's screens is shown."""
        await asyncio.gather(self.relays.run(), self._recall())

    def sit(self) -> None:
        """A device that is still connecting may not know which seats are free, so it waits."""
        self.wants_seat = self.relays.is_arriving and not self.copy.own_seats
        if self.wants_seat:
            return
        if not self.copy.table.free_seats:
            self.tell(words.table_is_full)
        self.copy.sit("" if self.copy.own_seats else self.app.settings.own_name)

    def tell(self, news: Message) -> None:
        self._news_time = self.app.device.clock()
        self.app.notify(news)

    def dismiss_news(self) -> None:
        if self.app.device.clock() > self._news_time + NEWS_SECONDS:
            self._news_time = inf
            self.app.notify(None)

    # The save

    def keep(self, **fields: Any) -> None:
        """A table at which this device has never sat is not stored."""
        self.save = self.save._replace(**fields)
        self._is_stored |= bool(self.copy.own_seats)
        if self._is_stored:
            self._saves.keep(self.save)

    def catch_up_with_store(self) -> None:
        self._merge(self._saves.news())

    async def _recall(self) -> None:
        """A table whose last game is in the archive must not start again from its first."""
        if not self._is_stored:
            self._merge(await self._saves.archived())

    def _merge(self, saves: list[Save]) -> None:
        for save in saves:
            table, known = save.table or self.copy.table, self.copy.table
            if not self.game and (table.game, len(table.moves)) >= (known.game, len(known.moves)):
                self.save, self._is_stored = save, True
            self.copy.merge(table)

    def _keep_table(self) -> None:
        copy, table, device = self.copy, self.copy.table, self.app.device
        if self.save.game_id != table.game_id:
            empty = self._saves.new(table._replace(moves=()))
            last, wins = self.save.record, self.save.earlier_wins
            if last.is_finished:
                wins = wins_after(wins, last.replay().scores)
            self.save = empty._replace(open_hands=self.save.open_hands, earlier_wins=wins)
        record = self.save.record
        has_ended = table.is_finished and not record.is_finished
        fields: dict[str, Any] = {
            "record": record.with_moves(table.moves) if record.is_finished else table.record
        }
        if has_ended:
            own_seats = tuple(sorted(copy.own_seats + copy.lent_seats))
            fields |= {"ended": device.now(), "own_seats": own_seats}
        if not (copy.own_seats or table.free_seats):
            fields["seen"] = len(table.moves)  # Whoever sits down now starts from here.
        self.keep(table=table, **fields)
        if has_ended and self.save.own_seats:
            ask_once(device, self.app.notify)

    # The screen

    def _follow_table(self, before: SharedTable) -> None:
        table, own = self.copy.table, self.copy.own_seats
        avatars = self.app.people.avatars(table.record.seats, table.record.names, only_one(own))
        self.copy.own_faces = tuple(avatars[seat] for seat in own)
        self.relays.speak()
        self._keep_table()
        news = partial(words.seat_news, before, self.copy.table, self.copy.device)
        if news():
            self.tell(news)
        self._choose_screen()
        self._call_to_turn()
        self.app.refresh()

    def _follow_relays(self) -> None:
        if self.wants_seat:
            self.sit()
        self.app.refresh()

    def _choose_screen(self) -> None:
        table = self.copy.table
        if table.free_seats or not self.copy.own_seats:
            self.game = None
            if self.app.screen is not self._lobby:
                self.app.show(self._lobby)
        elif self.game and self.game.key == table.game_id:
            self.game.follow()
        else:
            self.game = LiveGame(self, self.save.seen, self.save.awaits_first_card)
            self.app.play(self.game)

    def _call_to_turn(self) -> None:
        had_turn, self._has_turn = self._has_turn, self.copy.turn in self.copy.own_seats
        is_unseen = self._has_turn and not had_turn and self.app.device.is_hidden
        if is_unseen and self.app.settings.is_on("sound"):
            self.app.device.play_sound("turn")
