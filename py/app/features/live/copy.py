"""This device's copy of a shared table: what it may do to it, and what it takes from others."""

from collections.abc import Callable
from itertools import takewhile

from engine import Card
from engine.match import Match
from engine.shared_table import NOBODY, SharedTable


class TableCopy:
    """Its moves are always legal. Asked for what the table no longer allows, it does nothing."""

    def __init__(self, table: SharedTable, device: str) -> None:
        self.table, self.device = table, device
        self.matches = _replayed(table, [])
        """The match before any card, and after each."""
        self.listener: Callable[[SharedTable], None] = lambda _before: None
        self.own_faces: tuple[str, ...] = ()
        self.heard_faces: dict[tuple[int, str], str] = {}
        """By seat and device. They are no part of the table, so a link or a save holds none."""

    @property
    def own_seats(self) -> tuple[int, ...]:
        return self.table.seats_of(self.device)

    @property
    def lent_seats(self) -> tuple[int, ...]:
        """The seats in which a bot stands in for this device."""
        seats = enumerate(self.table.seats)
        return tuple(n for n, seat in seats if seat.is_bot and seat.taken_from == self.device)

    @property
    def turn(self) -> int | None:
        """Who lays the next card, even if it opens a new deal; None unless a game is on."""
        match = self.matches[-1]
        if self.table.free_seats or match.is_over:
            return None
        return (match.next_deal() if match.deal.is_over else match).deal.turn

    def merge(self, other: SharedTable) -> None:
        """Take in another's state. If it breaks the rules, raise IllegalCardError and take none."""
        before, merged = self.table, self.table.merge(other)
        if merged == before:
            return
        agreed = common_start(before.moves, other.moves)
        matches = _replayed(other, self.matches[: agreed + 1] if other.game == before.game else [])
        if (merged.game, merged.moves) != (before.game, before.moves):
            self.matches = matches
        for number in self.own_seats:
            rival = merged.seats[number]
            # Unless it took the seat from this device on purpose, both sat down at once.
            if self.device not in (rival.holder, rival.taken_from) and merged.free_seats:
                merged = _seated(
                    merged, merged.free_seats[0], self.device, before.seats[number].name
                )
        self._change(merged)

    def sit(self, name: str) -> None:
        if free := self.table.free_seats:
            self._change(_seated(self.table, free[0], self.device, name))

    def take_over(self, number: int, name: str) -> None:
        """The seat keeps its name, if it has one."""
        if number in self.table.invitation.first_game.people and number not in self.own_seats:
            name = self.table.seats[number].name or name
            self._change(_seated(self.table, number, self.device, name))

    def give_to_bot(self, number: int, level: str) -> None:
        if not (seat := self.table.seats[number]).is_bot:
            self._change(_seated(self.table, number, level, seat.name))

    def free(self, number: int) -> None:
        """Only before play has started."""
        if self.table.free_seats and number in self.table.invitation.first_game.people:
            self._change(_seated(self.table, number, NOBODY, ""))

    def rename(self, number: int, name: str) -> None:
        if number in self.own_seats and name != self.table.seats[number].name:
            self._change(self.table.with_seat(number, name=name))

    def lay(self, card: Card) -> None:
        """For a bot, or for an own seat. There it counts as a change of the seat, so that a claim
        made from an old link can't unseat someone who is playing.
        """
        table, turn = self.table, self.turn
        if turn is None or not (turn in self.own_seats or table.seats[turn].is_bot):
            return
        self.matches.append(self.matches[-1].play(card))
        table = table.with_seat(turn) if turn in self.own_seats else table
        self._change(table._replace(moves=(*table.moves, card)))

    def ask_for_rematch(self) -> None:
        table = self.table
        for number in table.yet_to_ask if table.is_finished else ():
            if number in self.own_seats:
                table = table.with_seat(number, wanted_game=table.game + 1)
        self._change(table)

    def _change(self, table: SharedTable) -> None:
        if table.is_finished and not table.yet_to_ask and table.seats_of(self.device):
            table = table._replace(game=table.game + 1, moves=())
            self.matches = _replayed(table, [])
        before, self.table = self.table, table
        if table != before:
            self.listener(before)


def common_start(one: tuple[Card, ...], other: tuple[Card, ...]) -> int:
    """For how many cards two lists of moves agree."""
    shorter, longer = sorted((one, other), key=len)
    if longer[: len(shorter)] == shorter:
        return len(shorter)
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


def _seated(table: SharedTable, number: int, holder: str, name: str) -> SharedTable:
    seat = table.seats[number]
    taken_from = seat.holder if seat.is_person else seat.taken_from if seat.is_bot else NOBODY
    return table.with_seat(number, holder=holder, name=name, taken_from=taken_from)


def _replayed(table: SharedTable, known: list[Match]) -> list[Match]:
    """Every stage of the table's match, of which the first few may be known already."""
    matches = known or [table.invitation.game(table.game).replay()]
    for card in table.moves[len(matches) - 1 :]:
        matches.append(matches[-1].play(card))
    return matches
