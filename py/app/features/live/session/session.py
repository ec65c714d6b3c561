"""One tab's stay at a table. It keeps the replica, the saves and the relays in step."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.features.live.protocol.exchange import TICK_SECONDS
from app.features.live.protocol.merging import as_relayed
from app.features.live.protocol.relays import Relays
from app.features.live.protocol.replica import Replica
from app.features.live.session.kept_games import KeptGames
from app.features.live.session.notes import Note, Notes
from app.features.live.session.saves import TableSave
from app.features.live.session.snapshot import Snapshot
from app.features.live.session.store import TableStore, device_id
from app.features.live.session.taking_over import TakingOver
from app.features.live.session.talk import TableTalk
from app.features.live.session.watched import WatchedGame
from app.game.services import Services
from app.storage.saves import cards_key
from app.text.players import only_one
from engine import Card
from engine.deal import IllegalCardError
from engine.invitation import Invitation
from engine.names import name_key
from engine.rules import HUMAN
from engine.shared_game import EndingKey
from engine.shared_table import SharedTable

IDLE_SECONDS = 600
_IDLE_CHECK_SECONDS = 15


class Session:
    """Its public methods are commands. After each change it tells its listener of the snapshot."""

    def __init__(self, services: Services, invitation: Invitation, notes: Notes) -> None:
        self._services, self._device = services, device_id(services.storage, invitation)
        self._replica = Replica(SharedTable.empty(invitation), self._device)
        self._relays = Relays(services.device, self._replica, self._follow)
        self._store = TableStore(services, invitation)
        self._games = KeptGames(services, self._store, self._device)
        self._notes = notes
        self._noted: object = None
        self.talk = TableTalk(notes, self._replica, self._relays.speak)
        self._taking_over = TakingOver(notes, self._replica, self._relays)
        self._watched: WatchedGame | None = None
        self.snapshot = Snapshot(self._replica.table, self._device)
        self.listener: Callable[[Snapshot], None] = lambda _before: None
        self._is_open = self._is_closed = self._wants_seat = False
        self._result: EndingKey | None = None
        """The finished game on show. With None the screens follow the table's own game."""
        self._waiting_links: list[SharedTable] = []
        self._listed: SharedTable | None = None
        self._last_activity = services.device.clock()
        self._load(self._store.news())

    # Coming and going

    def host(self, name: str) -> None:
        """Sit down at a table that has just been made, of which nothing can be stored."""
        self._replica.sit(name, is_host=True)
        self._is_open = True
        self._follow()

    def open_link(self, table: SharedTable) -> None:
        """Its game must follow the rules. It waits for the stored games, to which it is news."""
        self._load(self._store.news())
        if (current := self._services.current.key) != self.snapshot.save_key:
            self._result = self._games.ending_under(current)
        if self._is_open:
            self._replica.merge(table)
            self._replica.confirm_claims(has_heard_table=False)
            self._follow()
        else:
            self._waiting_links.append(table)

    def open_listed(self, table: SharedTable) -> None:
        """Open the game that the first screen shows, and not a result that it has left behind."""
        self._listed = table
        self.open_link(table)

    async def run(self) -> None:
        """Until it is cancelled. The connections then stay until the last change is delivered."""
        if not self._is_open:
            await self._open()
        connections = asyncio.create_task(self._relays.run())
        idleness = asyncio.create_task(self._watch_idleness())
        try:
            await asyncio.gather(asyncio.shield(connections), idleness)
        finally:
            self._is_closed = True
            idleness.cancel()
            self._relays.leave()
            await connections

    def leave_lobby(self) -> None:
        self._replica.free_own_seats()
        self._wants_seat = False
        self._follow()

    async def remove(self, table: SharedTable) -> None:
        """In place of `run`: remove the table from this device, and tell the others.

        Its finished games stay, along with any that only `table` holds so far.
        """
        note = self._notes.of(table.invitation.id)
        self._notes.put(Note(note.id, note.name, is_removed=True, had=note.had))
        self._store.discard_unfinished(but=None)
        self._load(await self._store.all_saves())
        self._is_open = self._is_closed = self._replica.has_sat = True
        with suppress(IllegalCardError):
            self._replica.merge(table)
        self._store_games()
        self._store.discard_unfinished(but=None, for_good=True)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._relays.run())
            while self._relays.is_arriving:
                await self._services.device.sleep(TICK_SECONDS)
            self._replica.free_own_seats()
            self._replica.set_has_left(True)
            self._relays.speak()
            self._relays.leave(clears=True)

    def catch_up(self) -> None:
        """Take in what other tabs have stored."""
        self._load(saves := self._store.news())
        if saves or self._games.is_removed(self._replica.table):
            self._follow()

    def reconnect(self) -> None:
        self._last_activity = self._services.device.clock()
        self._relays.start_afresh()
        self._take_snapshot()

    # The seats

    def sit(self) -> None:
        """A device that is still connecting may not know which seats are free, so it waits."""
        self._wants_seat = True
        self._follow()

    def seat_another(self) -> None:
        if self.snapshot.own_seats:
            self._replica.sit("")
            self._follow()

    def watch(self, is_watching: bool) -> None:
        """A watcher starts from the table's last card, and hears only what is said from now on."""
        self.talk.take_heard()
        table = self._replica.table
        self._watched = WatchedGame(self._services.device, table) if is_watching else None
        self._follow()

    def free_seat(self, number: int) -> None:
        self._replica.free(number)
        self._follow()

    def take_over(self, number: int) -> None:
        """The seat comes once its player has agreed, or is known to be away."""
        self._taking_over.ask(number, self._services.settings.own_name)
        self._follow()

    def withdraw_request(self) -> None:
        self._taking_over.withdraw()
        self._follow()

    def answer_request(self, device: str, agrees: bool) -> None:
        self._taking_over.answer(device, agrees)
        self._follow()

    def give_to_bot(self, number: int, level: str) -> None:
        if number in self.snapshot.seats_for_bots:
            self._replica.give_to_bot(number, level)
            self._follow()

    def rename(self, number: int, name: str) -> None:
        """The seat's face is the one that this device knows for that name."""
        self._replica.rename(number, name)
        self._follow()

    # The game

    def lay(self, card: Card) -> None:
        replica, turn = self._replica, self._replica.table.turn
        replica.lay(card)
        if turn in self.snapshot.own_seats and self.snapshot.plays_by_links:
            replica.merge(as_relayed(replica.table))
        elif turn in self.snapshot.own_seats:
            self._relays.note_own_card()
        self._follow()

    def change_save(self, **fields: Any) -> None:
        """Store how this device shows the game. The listener is not told."""
        if self._watched:
            self._watched.save = self._watched.save.replace(**fields)
        else:
            self._games.change(self._result, **fields)
        self.snapshot = self._snapshot()

    def go_on(self) -> None:
        """Leave a result: for one that has not been seen, the table's game, or a rematch."""
        if self._watched:
            self.watch(not self._replica.table.is_finished)
        elif self._result:
            self._games.note_seen(self._result)
            self._result = None
            if not self._games.unseen_ending():
                for number in self.snapshot.lent_seats:
                    self._replica.take_over(number, "")
                self._replica.deal_next_game()
            self._follow()

    # Keeping in step

    async def _open(self) -> None:
        """A table whose last game is in the archive must not start again from an earlier card."""
        self._load(await self._store.all_saves())
        self._load(self._store.news())
        if self._listed and self._replica.table.is_finished:
            self._replica.merge(self._listed)
        self._is_open = True
        self._follow()
        while self._waiting_links:
            self.open_link(self._waiting_links.pop())

    async def _watch_idleness(self) -> None:
        while True:
            await self._services.device.sleep(_IDLE_CHECK_SECONDS)
            self._take_snapshot()

    def _load(self, saves: list[TableSave]) -> None:
        """The latest game goes first, so that the earlier ones need no replay."""
        for save in sorted(saves, key=lambda save: save.table.progress, reverse=True):
            table, self._replica.has_sat = save.table, True
            with suppress(IllegalCardError):
                self._replica.merge(table)
                self._games.add(save)

    def _follow(self) -> None:
        """Answer any change. A closed session only passes the table on, and stores nothing."""
        if not self._is_open or self._is_closed:
            return
        replica = self._replica
        if self._store.has_changed(cards_key(replica.table.record) + replica.table.game_id):
            self._load(self._store.news())
        if not replica.table.is_finished:  # A game is not played again on the way to its ending.
            for ending in self._games.endings_of_game(replica.table.game):
                replica.merge(ending)
        self._is_closed = self._games.is_removed(replica.table)
        if not self._is_closed:
            self._settle_seats()
            self._store_games()
            self._choose_result()
            self._follow_watched()
            self._relays.speak()
        if replica.table != self.snapshot.table:
            self._last_activity = self._services.device.clock()
        self._take_snapshot()
        self._keep_note()
        self.talk.follow()

    def _settle_seats(self) -> None:
        replica = self._replica
        replica.set_has_left(False)
        if not self._relays.is_arriving:
            table = replica.table
            may_sit = not (table.is_closed_to(self._device) or table.seats_of(self._device))
            if self._wants_seat and may_sit:
                replica.sit(self._services.settings.own_name)
            self._wants_seat = False
            replica.confirm_claims(self._relays.has_heard_table)
        self._taking_over.follow()
        self._follow_renames()
        own, seats = replica.table.seats_of(self._device), replica.table.seats
        kinds, names = [HUMAN] * len(seats), [seat.name for seat in seats]
        faces = self._services.people.avatars(kinds, names, only_one(own))
        replica.own_faces = tuple(faces[seat] for seat in own)

    def _follow_renames(self) -> None:
        """Someone who has been renamed on this device plays on under the new name."""
        table, save = self._replica.table, self._games.latest
        for seat in table.seats_of(self._device):
            if save and (name := table.seats[seat].name) and name == save.record.names[seat]:
                person = self._services.people.with_id(save.players[seat], name)
                if name_key(person.name) != name_key(name):
                    self._replica.rename(seat, person.name)

    def _store_games(self) -> None:
        """The others are told that this device has an ending only once it is stored."""
        table = self._replica.table
        self._games.follow(table)
        self._replica.note_stored(lambda ending: ending.key in self._games.endings)
        if self._replica.table != table:
            self._games.follow(self._replica.table)

    def _choose_result(self) -> None:
        """A result stays until its player goes on. Only one who was watching sees it arrive."""
        if self._result:
            return
        table, shown, games = self._replica.table, self.snapshot.game, self._games
        has_place = not self.snapshot.is_open or self._device in table.players
        own_result = games.ending_of(table) if table.is_finished and has_place else None
        self._result = games.unseen_ending() or own_result
        if self._result:
            is_watching = shown and shown.id == games.endings[self._result].id
            if not (is_watching and table.is_seated(self._device)):
                games.note_seen(self._result)

    def _follow_watched(self) -> None:
        table = self._replica.table
        if table.free_seats or table.is_owner(self._device) or self._result:
            self._watched = None
        elif self._watched:
            self._watched.follow(table)
        self._replica.is_watching = self._watched is not None

    def _keep_note(self) -> None:
        """The note is written when a game begins or a face changes, and not after every card."""
        now = self.snapshot
        if now.save_key and not self._is_closed and self._noted != (now.save_key, now.faces):
            self._noted, table_id = (now.save_key, now.faces), now.table.invitation.id
            faces = self._notes.of(table_id).faces_after(now.faces)
            today = self._services.device.now().toordinal()
            self._notes.change(table_id, is_removed=False, active=today, faces=faces)

    def _take_snapshot(self) -> None:
        before, self.snapshot = self.snapshot, self._snapshot()
        if self.snapshot != before:
            self.listener(before)

    def _snapshot(self) -> Snapshot:
        replica, relays, table = self._replica, self._relays, self._replica.table
        if not self._is_open:
            return Snapshot(table, self._device)
        kept = self._games.endings[self._result] if self._result else self._games.unfinished
        is_in_play = table.is_seated(self._device) and not table.free_seats
        own_game = kept if self._result or is_in_play else None
        game = self._watched.save if self._watched else own_game
        return Snapshot(
            table=table,
            device=self._device,
            is_open=True,
            is_removed=self._games.is_removed(table),
            status=relays.status,
            needs_update=relays.lacks_client,
            has_heard_who_is_there=relays.has_heard_who_is_there,
            faces=replica.faces,
            watchers=relays.watchers,
            is_watching=self._watched is not None,
            wants_seat=self._wants_seat,
            seats_had=self._taking_over.seats_had,
            asked_seat=replica.seat_request.seat if replica.seat_request else None,
            present_devices=frozenset(relays.present_devices),
            was_refused=self._taking_over.was_refused,
            requests={device: each.seat for device, each in self._taking_over.requests.items()},
            is_idle=self._services.device.clock() - self._last_activity >= IDLE_SECONDS,
            game=game,
            save_key=kept.key if kept else "",
            forked_games=self._games.forked_games,
        )
