"""The games that this device keeps of one table, and which of them count for it."""

from collections import Counter
from typing import Any

from app.features.live.protocol.merging import common_start
from app.features.live.session.saves import TableSave
from app.features.live.session.store import TableStore
from app.game.services import Services
from engine.shared_game import EndingKey
from engine.shared_table import SharedTable


class KeptGames:
    def __init__(self, services: Services, store: TableStore, device: str) -> None:
        self._services, self._store, self._device = services, store, device
        self.unfinished: TableSave | None = None
        """The table's game, while this device has a part in it."""
        self.endings: dict[EndingKey, TableSave] = {}
        """Their cards never change, and a seat that counts for this device stays counted."""
        self._was_seated = False
        self._is_imported = False
        """The unfinished game came in another device's export, so it is kept all the same."""

    @property
    def forked_games(self) -> frozenset[int]:
        """The numbers of the games that have more than one ending."""
        endings = Counter(game for game, _digest in self.endings)
        return frozenset(game for game, count in endings.items() if count > 1)

    @property
    def latest(self) -> TableSave | None:
        return self.unfinished or (self.endings[max(self.endings)] if self.endings else None)

    def add(self, save: TableSave) -> None:
        """Take in a save that was read from the store or the archive."""
        self._was_seated = True
        if save.record.is_finished:
            key = save.table.ending_key
            self.endings[key] = self.endings.get(key, save).merged(save) or save
        elif not self.unfinished or save.table.game > self.unfinished.table.game:
            self.unfinished = save
            self._is_imported = self._is_imported or not self._has_part_in(save.table)
        elif save.id == self.unfinished.id:  # All tabs keep it under one key.
            self.unfinished = self.unfinished.replace(fork=save.fork)

    def is_removed(self, table: SharedTable) -> bool:
        """Whether another tab has deleted the table's game, or has finished and archived it."""
        save = self.unfinished
        is_current = save and save.table.game == table.game and not table.is_finished
        return bool(save and is_current and not self._store.holds(save))

    def unseen_ending(self) -> EndingKey | None:
        """The first that counts for this device, and whose last card it has not shown."""
        counted = ((key, save) for key, save in self.endings.items() if save.own_seats)
        return min(
            (key for key, save in counted if save.seen < len(save.record.moves)), default=None
        )

    def ending_of(self, table: SharedTable) -> EndingKey | None:
        """The ending of a finished table's game: the one that counts here, or else the table's."""
        keys = [key for key in self.endings if key[0] == table.game]
        own = table.ending_key
        return max(
            keys, key=lambda key: (bool(self.endings[key].own_seats), key == own), default=None
        )

    def endings_of_game(self, number: int) -> list[SharedTable]:
        return [save.table for key, save in self.endings.items() if key[0] == number]

    def ending_under(self, save_key: str) -> EndingKey | None:
        return next((key for key, save in self.endings.items() if save.key == save_key), None)

    def follow(self, table: SharedTable) -> None:
        """Store all that the table now holds for this device. A visitor stores nothing."""
        finished = [table.at_ending(each) for each in table.endings if self._device in each.lacking]
        for game in (table, *finished) if table.is_finished else finished:
            if game.ending_key not in self.endings and self._has_part_in(game):
                self._add_ending(game)
        self._count_endings(table)
        self._follow_game(table)
        self._was_seated = table.is_seated(self._device)

    def change(self, key: EndingKey | None, **fields: Any) -> None:
        """Store one of the endings or, for None, the unfinished game, with these fields."""
        if key:
            self.endings[key] = self._store.put(self.endings[key].replace(**fields))
        elif self.unfinished:
            self.unfinished = self.unfinished.replace(**fields)
        if self.unfinished:  # An ending may have taken its place in the store.
            self.unfinished = self._store.put(self.unfinished)

    def note_seen(self, key: EndingKey) -> None:
        self.change(key, seen=len(self.endings[key].record.moves))

    def _has_part_in(self, table: SharedTable) -> bool:
        """A host who has left the lobby keeps the table, since its link has been sent out."""
        device = self._device
        is_own = table.is_owner(device) or device in table.laid_by or table.is_host(device)
        return is_own or self._is_imported

    def _save_of(self, table: SharedTable) -> TableSave:
        """The unfinished save brought up to this table or, for another game, a new one."""
        last = self.unfinished
        if last and last.table.game == table.game:
            save = last.replace(seen=min(last.seen, common_start(last.record.moves, table.moves)))
        else:
            save = TableSave.of(table, self._services.device.now())
            save = save.replace(open_hands=bool(self.latest and self.latest.open_hands))
        return save.replace(table=table, record=table.record, players=self._players(table))

    def _players(self, table: SharedTable) -> tuple[str, ...]:
        """A seat stays its person's while it keeps its name. Only people here are stored."""
        people, last, names = self._services.people, self.latest, table.record.names
        cards = zip(table.turns, table.laid_by, strict=False)
        own = {seat for seat, player in cards if player == self._device}
        own |= {n for n, seat in enumerate(table.seats) if seat.owner == self._device}

        def player(seat: int, name: str) -> str:
            kept = last.players[seat] if last and name and last.record.names[seat] == name else ""
            if seat in own and (name or len(own) == 1):
                return kept if kept and people.get(kept) else people.enter(name)
            return kept or (name and people.find(name).id)

        return tuple(map(player, range(len(names)), names))

    def _add_ending(self, table: SharedTable) -> None:
        save = self._save_of(table).replace(ended=self._services.device.now())
        self.endings[table.ending_key] = self._store.put(save)

    def _count_endings(self, table: SharedTable) -> None:
        """An ending counts for each seat in which a card was laid on this device.

        If the game also went another way for this device, only cards after the split decide it.
        """
        games = {key: save.table for key, save in self.endings.items() if not save.own_seats}
        games = {key: game for key, game in games.items() if self._device in game.laid_by}
        for key in sorted(games, key=lambda key: self._last_own_card(games[key]), reverse=True):
            game = games[key]
            others = [save.table for save in self.endings.values() if save.own_seats]
            others += [] if table.is_finished else [table]
            splits = (common_start(game.moves, o.moves) for o in others if o.game == game.game)
            cards = list(zip(game.turns, game.laid_by, strict=False))[max(splits, default=0) :]
            if own_seats := {seat for seat, player in cards if player == self._device}:
                save = self.endings[key].replace(own_seats=tuple(sorted(own_seats)))
                self.endings[key] = self._store.put(save)

    def _last_own_card(self, table: SharedTable) -> int:
        return max(n for n, player in enumerate(table.laid_by) if player == self._device)

    def _follow_game(self, table: SharedTable) -> None:
        """With no unfinished game to hold the table's state, the latest ending holds it."""
        if not table.is_finished and self._has_part_in(table):
            save = self._save_of(table)
            if not (self._was_seated and table.is_seated(self._device)):
                save = save.replace(seen=len(table.moves))  # Whoever sits down starts from here.
            self.unfinished = self._store.put(save)
        else:
            self.unfinished = None
            if self.endings:
                self._keep_in_last_ending(table)
        self._store.discard_unfinished(but=self.unfinished)

    def _keep_in_last_ending(self, table: SharedTable) -> None:
        own = table.ending_key
        key = own if own in self.endings else max(self.endings)
        stored = self.endings[key].table
        if key != own:
            table = stored._replace(seats=table.seats, endings=table.endings)
        if table != stored:
            self.change(key, table=table)
