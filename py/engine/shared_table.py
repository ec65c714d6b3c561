"""A game shared between devices: all that one of them knows, and how two such states merge.

Merging is commutative, associative and idempotent, so a state may arrive late, twice or never.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from engine import link
from engine.cards import Card
from engine.invitation import Invitation
from engine.link import Fault, LinkError
from engine.names import clean_name
from engine.record import Record, cards_under, letters
from engine.rules import BOT_LEVELS, CARDS_PER_DEAL, HUMAN, MOST_GAMES
from engine.shared_game import (
    MOST_ENDINGS,
    Ending,
    EndingKey,
    digest_of,
    merged_endings,
    read_laid_by,
    read_numbers,
    write_laid_by,
    write_numbers,
)
from engine.shared_seat import COUNT, DEVICE, NOBODY, PLAYER, SharedSeat

_SEAT = f"({COUNT})-({NOBODY}|{PLAYER})-({NOBODY}|{DEVICE})-({COUNT})"
_ENDING = rf"({COUNT})\.([0-9a-f]{{6}})(?:\.([0-9-]+)(?:\.([0-9-]*)\.([0-9a-z-]+)\.([A-Za-z]+))?)?"
_LONGEST_LINK = 2800
"""A QR code holds 2,953 characters, and needs some of them for the page's address."""


class SharedTable(NamedTuple):
    invitation: Invitation
    seats: tuple[SharedSeat, ...]
    game: int = 0
    """The number of the game being played, from 0."""
    moves: tuple[Card, ...] = ()
    """Nothing here replays them: whoever merges in another's state must."""
    laid_by: tuple[str, ...] = ()
    """For each card, the device or the bot's level that laid it. A long link tells none."""
    wins: tuple[int, ...] = ()
    """In a rematch, how many of the games before it each seat has won."""
    relayed: tuple[int, ...] = (0, 0)
    """Two positions: after the last card that answered another person's, and after the last card
    of anyone's. Only a person's card that went straight to a relay moves them on.
    """
    endings: tuple[Ending, ...] = ()

    @classmethod
    def empty(cls, invitation: Invitation) -> "SharedTable":
        kinds = invitation.first_game.seats
        holders = (kind if kind in BOT_LEVELS else NOBODY for kind in kinds)
        return cls(invitation, tuple(SharedSeat(holder=holder) for holder in holders))

    def merge(self, other: "SharedTable") -> "SharedTable":
        """What was played in reach of a relay wins over what was not, however long that is."""
        further = max(self, other, key=lambda t: (t.relayed, t.progress, t.wins, t.laid_by))
        return further._replace(
            seats=tuple(map(max, self.seats, other.seats)),
            endings=merged_endings(self.endings + other.endings),
        )

    # The seats

    def with_seat(self, number: int, **fields: Any) -> "SharedTable":
        """The table after one more change to this seat."""
        seats = list(self.seats)
        fields.setdefault("changes", seats[number].changes + 1)
        seats[number] = seats[number]._replace(**fields)
        return self._replace(seats=tuple(seats))

    @property
    def free_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_free)

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.holder == device)

    def is_owner(self, device: str) -> bool:
        """Whether the device holds or claims a seat, or a bot stands in for it."""
        return any(seat.owner == device for seat in self.seats)

    def is_seated(self, device: str) -> bool:
        """Whether the device holds a seat, and holds it for sure."""
        own = [seat for seat in self.seats if seat.holder == device]
        return bool(own) and all(seat.is_sure for seat in own)

    def is_host(self, device: str) -> bool:
        """Whether the device has the first person's seat in the lobby, or has left it free."""
        seat = self.seats[self.invitation.first_game.people[0]]
        holder = seat.taken_from if seat.is_free else seat.holder
        return self.is_in_lobby and seat.is_sure and holder == device

    @property
    def is_in_lobby(self) -> bool:
        return bool(self.free_seats) and not self.position

    @property
    def players(self) -> set[str]:
        """The devices that have a seat for sure, even while a bot stands in, and have not left."""
        return {seat.owner for seat in self.seats if seat.is_sure and not seat.has_left} - {NOBODY}

    @property
    def is_deserted(self) -> bool:
        return any(seat.has_left for seat in self.seats) and not self.players

    def is_closed_to(self, device: str) -> bool:
        """Only its host can sit down again at a table that all have left."""
        return self.is_deserted and not self.is_host(device)

    # The game

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == self._cards_per_game

    @property
    def _cards_per_game(self) -> int:
        return self.invitation.first_game.deals * CARDS_PER_DEAL

    @property
    def position(self) -> int:
        """How many cards are laid, with every earlier game counted in full."""
        return self.game * self._cards_per_game + len(self.moves)

    @property
    def progress(self) -> tuple[int, int, str]:
        return self.game, len(self.moves), letters(self.moves)

    @property
    def turns(self) -> tuple[int, ...]:
        """The seat that lays each card of this game, whether it has been laid or not."""
        return self.invitation.game(self.game).turns

    @property
    def turn(self) -> int | None:
        """Who lays the next card, even if it opens a new deal; None unless a game is on."""
        return None if self.free_seats or self.is_finished else self.turns[len(self.moves)]

    @property
    def awaited(self) -> int | None:
        """The next person to lay, since bots play only while some player's page is open."""
        coming = self.turns[len(self.moves) :] if self.turn is not None else ()
        return next((seat for seat in coming if self.seats[seat].is_person), None)

    @property
    def game_id(self) -> str:
        """The same on every device, so that the game counts once."""
        return self.invitation.derive(f"game/{self.game}").hex()[:16]

    @property
    def ending_key(self) -> EndingKey:
        """The key that this game has among the endings, once it is finished."""
        return self.game, digest_of(self.moves)

    @property
    def record(self) -> Record:
        """Once the game is over, a seat is a person's if one laid any of its cards."""
        record, kinds = self.invitation.game(self.game), {}
        for number, seat in enumerate(self.seats):
            kinds[number] = seat.holder if seat.is_bot else record.seats[number]
        if self.is_finished:
            cards = list(zip(self.turns, self.laid_by, strict=False))
            kinds |= dict(cards)
            kinds |= {seat: HUMAN for seat, player in cards if player not in BOT_LEVELS}
        names = tuple(seat.name for seat in self.seats)
        return replace(record, seats=tuple(kinds.values()), names=names, moves=self.moves)

    def at_ending(self, ending: Ending) -> "SharedTable":
        """The table with this finished game in place of its own."""
        game = ending.game, ending.moves, ending.laid_by, ending.wins
        return SharedTable(self.invitation, self.seats, *game, endings=self.endings)

    # As text

    def state(self) -> dict[str, str]:
        """What this table adds to its invitation, as a link's keys."""
        fields = {"game": str(self.game or ""), "moves": letters(self.moves)}
        seats = list(enumerate(self.seats))
        for number, seat in seats:
            if seat.changes:
                fields[link.SEAT_KEYS[number]] = write_numbers(seat[:4])
                fields[link.NAME_KEYS[number]] = seat.name
        fields |= {
            "by": write_laid_by(self.laid_by, self.turns),
            "wins": write_numbers(self.wins),
            "relayed": write_numbers(self.relayed) if any(self.relayed) else "",
            "claims": write_numbers(number for number, seat in seats if not seat.is_sure),
            "left": write_numbers(number for number, seat in seats if seat.has_left),
            "past": "_".join(map(self._write_ending, self.endings)),
        }
        return {key: value for key, value in fields.items() if value}

    @classmethod
    def from_state(cls, invitation: Invitation, fields: Mapping[str, str]) -> "SharedTable":
        """A bad seat, game or card raises a LinkError. Any other bad value is ignored."""
        seats = list(cls.empty(invitation).seats)
        for number, key in enumerate(link.SEAT_KEYS):
            if key in fields:
                seats[number] = _read_seat(invitation, number, fields)
        if not re.fullmatch(COUNT, game := fields.get("game", "0")) or int(game) > MOST_GAMES:
            raise LinkError(Fault.BAD_VALUE, "game")
        table = cls(invitation, tuple(seats), int(game), cards_under("moves", fields))
        table = table._replace(
            laid_by=read_laid_by(fields.get("by", ""), table.turns[: len(table.moves)]),
            wins=read_numbers(fields.get("wins", ""), len(seats), MOST_GAMES),
            relayed=read_numbers(fields.get("relayed", ""), 2, table.position) or table.relayed,
        )
        endings = map(table._read_ending, fields.get("past", "").split("_")[-MOST_ENDINGS:])
        return table._replace(endings=merged_endings(filter(None, endings)))

    def to_link(self) -> str:
        """If the link would be too long, it leaves out the oldest endings, and then `laid_by`."""
        text = link.write(self.invitation.to_fields() | self.state())
        if len(text) > _LONGEST_LINK and self.endings:
            return self._replace(endings=self.endings[1:]).to_link()
        if len(text) > _LONGEST_LINK and self.laid_by:
            return self._replace(laid_by=()).to_link()
        return text

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "SharedTable":
        return cls.from_state(Invitation.from_fields(fields), fields)

    def _write_ending(self, ending: Ending) -> str:
        """The ending of the table's own game does not repeat its cards."""
        parts = [str(ending.game), ending.digest]
        parts += [write_numbers(sorted(ending.lacking))] if ending.lacking else []
        game = ending.game, ending.wins, ending.laid_by, ending.moves
        if ending.lacking and game != (self.game, self.wins, self.laid_by, self.moves):
            laid_by = write_laid_by(ending.laid_by, self.invitation.game(ending.game).turns)
            parts += [write_numbers(ending.wins), laid_by, letters(ending.moves)]
        return ".".join(parts)

    def _read_ending(self, text: str) -> Ending | None:
        if not (found := re.fullmatch(_ENDING, text)) or int(found[1]) > MOST_GAMES:
            return None
        game, digest, lacking, wins, laid_by, moves = found.groups("")
        ending = Ending(int(game), digest, frozenset(re.findall(DEVICE, lacking)))
        if not ending.lacking:
            return ending
        if moves:
            ending = ending._replace(
                wins=read_numbers(wins, len(self.seats), MOST_GAMES),
                laid_by=read_laid_by(laid_by, self.invitation.game(ending.game).turns),
                moves=cards_under("past", {"past": moves}),
            )
        elif ending.game == self.game:
            ending = ending._replace(wins=self.wins, laid_by=self.laid_by, moves=self.moves)
        is_whole = len(ending.moves) == len(ending.laid_by) == self._cards_per_game
        return ending if is_whole and digest_of(ending.moves) == digest else None


def _read_seat(invitation: Invitation, number: int, fields: Mapping[str, str]) -> SharedSeat:
    key = link.SEAT_KEYS[number]
    found = re.fullmatch(_SEAT, fields[key])
    is_for_person = number in invitation.first_game.people
    if not (found and is_for_person and 0 < int(found[1]) <= MOST_GAMES * CARDS_PER_DEAL):
        raise LinkError(Fault.BAD_VALUE, key)
    return SharedSeat(
        changes=int(found[1]),
        holder=found[2],
        taken_from=found[3],
        wanted_game=int(found[4]),
        name=clean_name(fields.get(link.NAME_KEYS[number], "")),
        is_sure=str(number) not in fields.get("claims", "").split("-"),
        has_left=str(number) in fields.get("left", "").split("-"),
    )
