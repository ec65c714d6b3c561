"""What one device may do to a shared table."""

from typing import Any

from engine.cards import Card
from engine.shared_game import Ending, Terms
from engine.shared_seat import NOBODY
from engine.shared_table import SharedTable

SURE_CHANGES = 100
"""A seat that is held for sure has at least this many changes, so that no claim outranks it."""


class Player:
    """It makes one change. Asked for what the table no longer allows, it does nothing."""

    def __init__(self, table: SharedTable, device: str) -> None:
        self.table, self.device = table, device
        self.has_acted = self.has_laid = False
        self.heard: SharedTable | None = None

    def merge(self, other: SharedTable) -> None:
        before, self.table, self.heard = self.table, self.table.merge(other), other
        for number in before.seats_of(self.device):
            old, new = before.seats[number], self.table.seats[number]
            if self.device not in (new.holder, new.taken_from):
                self.sit(old.name)  # Nobody took the seat on purpose: two sat down at once.
            elif new.is_sure and not old.is_sure:
                self.rename(number, old.name)  # It may have been changed since the claim was sent.

    def note_stored(self, ending: Ending) -> None:
        """The ending's cards need no longer travel for this device's sake."""
        stored = ending._replace(lacking=ending.lacking - {self.device})
        self.table = self.table.merge(self.table._replace(endings=(stored,)))

    # The seats

    def sit(self, name: str, is_host: bool = False) -> None:
        """For anyone who has not had a seat here, it is only a claim."""
        table = self.table
        former = {seat.taken_from for seat in table.seats if seat.is_free and seat.is_sure}
        if free := table.free_seats:
            is_sure = is_host or self.device in table.players | former
            self._hand_over(free[0], self.device, name, is_sure)

    def confirm_claims(self, has_heard_player: bool) -> None:
        """A player confirms the claims that reach them. A newcomer needs to have heard a player."""
        for number, seat in enumerate(self.table.seats):
            is_own = seat.holder == self.device
            may_confirm = has_heard_player if is_own else self.table.speaks_for(self.device)
            if may_confirm and seat.is_person and not seat.is_sure:
                self._change_seat(number, is_sure=True)

    def take_over(self, number: int, name: str = "") -> None:
        """The player has said that the seat is theirs. It keeps its name, if it has one."""
        seat = self.table.seats[number]
        if seat.holder == self.device:
            self._change_seat(number, is_sure=True)
        elif number in self.table.invitation.first_game.people:
            self._hand_over(number, self.device, seat.name or name)

    def give_to_device(self, numbers: tuple[int, ...], device: str) -> None:
        for number in numbers:
            if (seat := self.table.seats[number]).owner == self.device:
                self._hand_over(number, device, seat.name)

    def give_to_bot(self, number: int, level: str) -> None:
        seat = self.table.seats[number]
        if self.table.is_seated(self.device) and not seat.is_bot:
            self._hand_over(number, level, seat.name, has_left=seat.has_left and seat.is_person)

    def free(self, number: int, has_left: bool = False) -> None:
        """Only a claim can be given up once play has started."""
        table, is_sure = self.table, self.table.seats[number].is_sure
        if number in table.invitation.first_game.people and (table.is_in_lobby or not is_sure):
            self._hand_over(number, NOBODY, "", is_sure, has_left=has_left and is_sure)

    def rename(self, number: int, name: str) -> None:
        seat = self.table.seats[number]
        if seat.holder == self.device and name != seat.name:
            self._change_seat(number, name=name)

    def set_has_left(self, has_left: bool) -> None:
        """Whoever leaves frees their seats if they can, and marks those that stay theirs."""
        for number in self.table.seats_of(self.device) if has_left else ():
            self.free(number, has_left=True)
        for number, seat in enumerate(self.table.seats):
            if seat.owner == self.device and seat.has_left != has_left:
                self._change_seat(number, has_left=has_left)

    # The game

    def set_terms(self, way: str, deals: int) -> None:
        if self.table.is_host(self.device):
            self._change(self.table._replace(terms=Terms(self.table.terms.changes + 1, way, deals)))

    def lay(self, card: Card | None, after: SharedTable) -> None:
        """For a bot, or for an own seat, if the cards and the players are still `after`'s.

        An own card counts as a change of the seat, so that no old link can unseat its player.
        """
        table, turn = self.table, self.table.turn
        now, then = ((each.progress, each.terms, each.holders) for each in (table, after))
        if turn is None or now != then or not table.is_seated(self.device):
            return
        match, player = table.match(), table.seats[turn].holder
        deal = match.deal_to_play
        if player == self.device:
            self._change_seat(turn)
            self.has_laid = True
        if self.has_laid or table.seats[turn].is_bot:
            self._change(self.table.with_card(card or deal.legal_cards()[0], player))

    def deal_next_game(self) -> None:
        """It passes over any game that has ended already, whose cards some players have seen.

        A stand-in for someone who has left for good becomes an ordinary bot.
        """
        table = self.table
        if table.is_finished and table.is_seated(self.device):
            game = table.settings.game_after(table.endings[-1].game)
            self._change(table._replace(game=game, moves=(), laid_by=()))
            for number, seat in enumerate(table.seats):
                if seat.holder == self.device:
                    self._change_seat(number, wanted_game=game)
                elif seat.is_bot and seat.has_left:
                    self._change_seat(number, taken_from=NOBODY, name="", has_left=False)

    def _hand_over(
        self, number: int, holder: str, name: str, is_sure: bool = True, has_left: bool = False
    ) -> None:
        fields = {"holder": holder, "name": name, "is_sure": is_sure, "has_left": has_left}
        self._change_seat(number, taken_from=self.table.seats[number].owner, **fields)

    def _change_seat(self, number: int, **fields: Any) -> None:
        seat = self.table.seats[number]._replace(**fields)
        changes = max(seat.changes + 1, SURE_CHANGES if seat.is_sure else 0)
        self._change(self.table.with_seat(number, changes=changes, **fields))

    def _change(self, table: SharedTable) -> None:
        self.table, self.has_acted = table, True
