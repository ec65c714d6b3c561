"""This device's copy of a shared table: what it may do to it, and what it takes from others."""

from collections.abc import Callable
from typing import Any

from app.features.live.protocol.merging import (
    common_start,
    reconciled,
    running_score,
    with_own_ending,
)
from app.features.live.protocol.messages import Message, Reaction, SeatRequest
from engine import Card
from engine.deal import IllegalCardError
from engine.match import Match
from engine.shared_game import Ending
from engine.shared_seat import NOBODY
from engine.shared_table import SharedTable

SURE_CHANGES = 100
"""A seat that is held for sure has at least this many changes, so that no claim outranks it."""


class Replica:
    """Its moves are always legal. Asked for what the table no longer allows, it does nothing."""

    def __init__(self, table: SharedTable, device: str) -> None:
        self.table, self.device = table, device
        self.matches = replayed(table)
        """The match before any card, and after each."""
        self.last_own_change: SharedTable | None = None
        """The table as this device last changed it."""
        self.has_sat = False
        self.own_faces: tuple[str, ...] = ()
        self.heard_faces: dict[tuple[int, str], str] = {}
        """By seat and device. They are no part of the table, so a link or a save holds none."""
        self.reactions: dict[str, Reaction] = {}
        """The last one of each device. These are no part of the table either."""
        self.is_watching = False
        self.seat_request: SeatRequest | None = None
        self.refusals: dict[str, int] = {}
        """By the device, the number of its last request that was refused here."""

    @property
    def faces(self) -> tuple[str, ...]:
        """For each seat, the face that its player has been heard to wear, if any."""
        seats = enumerate(self.table.seats)
        return tuple(self.heard_faces.get((number, seat.holder), "") for number, seat in seats)

    # What others say

    def merge(self, other: SharedTable) -> None:
        """If a game that breaks the rules would win, raise IllegalCardError and take nothing."""
        before, known = self.table, {ending.key for ending in self.table.endings}
        legal = [each for each in other.endings if each.key in known or self._is_legal(other, each)]
        merged = reconciled(before, other._replace(endings=tuple(legal)))
        if merged == before:
            return
        self._set(merged)
        for number in before.seats_of(self.device):
            old, new = before.seats[number], self.table.seats[number]
            if self.device not in (new.holder, new.taken_from):
                self.sit(old.name)  # Nobody took the seat on purpose: two sat down at once.
            elif new.is_sure and not old.is_sure:
                self.rename(number, old.name)  # It may have been changed since the claim was sent.

    def hear(self, message: Message) -> SharedTable | None:
        """Take in all that a message says, and give its state. A bad one raises a ValueError."""
        if message.state is None:
            return None
        table, sender = SharedTable.from_state(self.table.invitation, message.state), message.device
        self._matches_of(table)  # This raises unless its game follows the rules.
        self.merge(table)
        seats = [(seat, sender) for seat in table.seats_of(sender) if sender != self.device]
        self.heard_faces.update(zip(seats, message.faces, strict=False))
        if message.says:
            self.reactions[sender] = max(message.says, self.reactions.get(sender, message.says))
        return table

    def note_stored(self, has: Callable[[Ending], bool]) -> None:
        """This device has these endings, so they need not travel for its sake."""
        endings = self.table.endings
        stored = (
            each.lacked_by(each.lacking - {self.device}) if has(each) else each for each in endings
        )
        self._change(self.table._replace(endings=tuple(stored)))

    # The seats

    def sit(self, name: str, is_host: bool = False) -> None:
        """For anyone who has not had a seat here, it is only a claim."""
        table = self.table
        former = {seat.taken_from for seat in table.seats if seat.is_free and seat.is_sure}
        if free := table.free_seats:
            is_sure = is_host or self.device in table.players | former
            self._hand_over(free[0], self.device, name, is_sure)

    def confirm_claims(self, has_heard_table: bool) -> None:
        """A player confirms the claims that reach them. A newcomer needs to have heard a player."""
        for number, seat in enumerate(self.table.seats):
            is_own = seat.holder == self.device
            may_confirm = has_heard_table if is_own else speaks_for(self.table, self.device)
            if may_confirm and seat.is_person and not seat.is_sure:
                self._change_seat(number, is_sure=True)

    def take_over(self, number: int, name: str) -> None:
        """The player has said that the seat is theirs. It keeps its name, if it has one."""
        seat = self.table.seats[number]
        if seat.holder == self.device:
            self._change_seat(number, is_sure=True)
        elif number in self.table.invitation.first_game.people:
            self._hand_over(number, self.device, seat.name or name)

    def give_to_device(self, number: int, device: str) -> None:
        seat = self.table.seats[number]
        if seat.owner == self.device:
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

    def free_own_seats(self) -> None:
        for number in self.table.seats_of(self.device):
            self.free(number, has_left=True)

    def set_has_left(self, has_left: bool) -> None:
        """Say so of the seats that stay this device's."""
        for number, seat in enumerate(self.table.seats):
            if seat.owner == self.device and seat.has_left != has_left:
                self._change_seat(number, has_left=has_left)

    # The game

    def lay(self, card: Card) -> None:
        """For a bot, or for an own seat. There it counts as a change of the seat, so that a change
        made from an old link can't unseat someone who is playing.
        """
        table, turn = self.table, self.table.turn
        if turn is None or not table.is_seated(self.device):
            return
        player = table.seats[turn].holder
        if player == self.device or table.seats[turn].is_bot:
            laid = table._replace(moves=(*table.moves, card), laid_by=(*table.laid_by, player))
            self._change(with_own_ending(laid))
        if player == self.device:
            self._change_seat(turn)

    def react(self, reaction: Reaction) -> None:
        """Like a change to the table, it is sent at once and is delivered before leaving."""
        self.reactions[self.device], self.last_own_change = reaction, self.table

    def deal_next_game(self) -> None:
        """It passes over any game that has ended already, whose cards some players have seen."""
        table = self.table
        if table.is_finished and table.is_seated(self.device):
            last = max([table.game, *(ending.game for ending in table.endings)])
            game = table.invitation.game_after(last)
            self._change(table._replace(game=game, moves=(), laid_by=(), wins=running_score(table)))
            for number in table.seats_of(self.device):
                self._change_seat(number, wanted_game=game)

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
        if table != self.table:
            self._set(table)
            self.last_own_change = table

    def _set(self, table: SharedTable) -> None:
        self.matches, self.table = self._matches_of(table), table
        self.has_sat |= any(self.device in (seat.holder, seat.taken_from) for seat in table.seats)

    def _matches_of(self, other: SharedTable) -> tuple[Match, ...]:
        if other.game != self.table.game:
            return replayed(other)
        return replayed(other, self.matches[: common_start(self.table.moves, other.moves) + 1])

    def _is_legal(self, table: SharedTable, ending: Ending) -> bool:
        try:
            if ending.moves:
                self._matches_of(table.at_ending(ending))
        except IllegalCardError:
            return False
        return True


def speaks_for(table: SharedTable, device: str) -> bool:
    """Whether this device can tell a newcomer who sits here. With no player yet, any claim can."""
    return device in table.players if table.players else bool(table.seats_of(device))


def replayed(table: SharedTable, known: tuple[Match, ...] = ()) -> tuple[Match, ...]:
    """Every stage of the table's match, of which the first few may be known already."""
    matches = list(known) or [table.invitation.game(table.game).replay()]
    for card in table.moves[len(matches) - 1 :]:
        matches.append(matches[-1].play(card))
    return tuple(matches)
