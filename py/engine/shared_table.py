"""A game shared between devices: all that one of them knows, and how two such states merge.

A state may arrive late, twice or never. Devices that have merged in each other's agree.
"""

from dataclasses import replace
from functools import lru_cache, reduce
from itertools import pairwise
from typing import Any, NamedTuple

from engine import link
from engine.animals import BOTS
from engine.cards import Card
from engine.invitation import Invitation
from engine.match import Match
from engine.record import Record, letters
from engine.rules import CARDS_PER_DEAL, HUMAN
from engine.shared_game import (
    Ending,
    EndingKey,
    Results,
    Terms,
    common_start,
    digest_of,
    merged_endings,
    write_laid_by,
    write_numbers,
)
from engine.shared_seat import NOBODY, UNKNOWN_DEVICE, SharedSeat
from engine.view import winners

_LONGEST_LINK = 2800
"""A QR code holds 2,953 characters, and needs some of them for the page's address."""


class SharedTable(NamedTuple):
    invitation: Invitation
    terms: Terms
    seats: tuple[SharedSeat, ...]
    results: Results
    game: int = 0
    """The number of the game being played, from 0."""
    moves: tuple[Card, ...] = ()
    laid_by: tuple[str, ...] = ()
    """For each card, the device or the bot's level that laid it."""
    relayed: tuple[int, ...] = (0, 0)
    """Two positions: after the last card that another person has answered, and after the last
    card of anyone's. Only a person's card that went straight to a relay moves them on.
    """
    endings: tuple[Ending, ...] = ()

    @classmethod
    def empty(cls, invitation: Invitation) -> "SharedTable":
        game = invitation.first_game
        seats = (SharedSeat(holder=kind if kind in BOTS else NOBODY) for kind in game.seats)
        results = Results((0,) * len(game.seats))
        return cls(invitation, Terms(0, game.way, game.deals), tuple(seats), results)

    # Merging

    def merge(self, other: "SharedTable") -> "SharedTable":
        """If the cards have gone two ways, what happened after they parted decides.

        Two people who answered each other win over one alone with bots. After that, cards that
        went straight to a relay win over cards that didn't, however many those are.
        """
        if other == self:
            return self
        agreed, seats = self._agreed_with(other), tuple(map(max, self.seats, other.seats))

        def rank(table: SharedTable) -> tuple[object, ...]:
            """If two devices have relayed a card in one seat, that of its present owner stands."""
            first, last = (max(each - table.start, 0) for each in (agreed, table.relayed[1]))
            disputed = table.cards[first:last]
            is_owners = all(seats[seat].owner == device for seat, device in disputed[-1:])
            return table.relayed, is_owners, table.progress, table.terms, table.laid_by

        both = self._credited_by(other, agreed), other._credited_by(self, agreed)
        table = max(both, key=rank)
        table = table._replace(
            seats=seats,
            results=self.results.merge(other.results),
            endings=merged_endings(self.endings + other.endings),
        )
        for ending in table.endings:  # A game is not played again on the way to its ending.
            is_same_game = (ending.game, ending.terms) == (table.game, table.terms)
            if is_same_game and ending.moves[: len(table.moves)] == table.moves:
                table = table.at_ending(ending)
        return table

    def _agreed_with(self, other: "SharedTable") -> int:
        """The position up to which the two states are known to have the same cards."""
        earlier, later = sorted((self, other), key=lambda table: table.game)
        if self.terms != other.terms:
            return 0
        if earlier.game == later.game:
            return earlier.start + earlier.cards_shared_with(later)
        if earlier.is_finished:
            return earlier.position
        endings = (later.at_ending(each) for each in later.endings if each.game == earlier.game)
        return earlier.start + max(map(earlier.cards_shared_with, endings), default=0)

    def cards_shared_with(self, other: "SharedTable") -> int:
        """Two ways of one game part at the first card, or player, in which they differ.

        If one only goes on from the other, it doesn't matter who laid the cards.
        """
        cards = common_start(self.moves, other.moves)
        is_one_way = cards == min(len(self.moves), len(other.moves))
        return cards if is_one_way else min(cards, common_start(self.laid_by, other.laid_by))

    def _credited_by(self, other: "SharedTable", agreed: int) -> "SharedTable":
        """What one state knows to have been relayed holds for both, as far as they agree."""
        shared = (min(position, agreed) for position in other.relayed)
        return self._replace(relayed=tuple(map(max, self.relayed, shared)))

    def lost_cards(self, earlier: "SharedTable") -> set[tuple[int, str]]:
        """The seat and the player of each of that state's cards that no known game here has."""
        games = (each for each in (self, *map(self.at_ending, self.endings)) if each.moves)
        kept = [common_start(earlier.moves, g.moves) for g in games if g.game == earlier.game]
        return set(earlier.cards[max(kept) :]) if kept else set()

    def as_relayed(self) -> "SharedTable":
        """The table once its last card, which is a person's, has gone straight to a relay."""
        last_seat, last_device = self.cards[-1]
        answered = [
            position
            for position, (seat, player) in enumerate(self.cards, self.start + 1)
            if seat != last_seat and player not in (last_device, *BOTS)
        ]
        return self._replace(relayed=(max([self.relayed[0], *answered]), self.position))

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

    @property
    def holders(self) -> list[tuple[str, bool]]:
        """Who has each seat, and whether they have left the table."""
        return [(seat.holder, seat.has_left) for seat in self.seats]

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.holder == device)

    def seats_owned_by(self, device: str) -> tuple[int, ...]:
        """Those that it holds or claims, and those in which a bot stands in for it."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.owner == device)

    def is_owner(self, device: str) -> bool:
        return bool(self.seats_owned_by(device))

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

    def speaks_for(self, device: str) -> bool:
        """Whether this device can tell a newcomer who sits here. With no player, any claim can."""
        return device in self.players if self.players else bool(self.seats_of(device))

    def is_closed_to(self, device: str) -> bool:
        """Only its host can sit down again at a table that all have left."""
        return self.is_deserted and not self.is_host(device)

    # The game

    @property
    def settings(self) -> Invitation:
        """The invitation as it would be with today's terms. It deals the table's games."""
        return self.invitation.played_as(self.terms.way, self.terms.deals)

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == self.terms.deals * CARDS_PER_DEAL

    @property
    def start(self) -> int:
        """The position before this game's first card."""
        return self.game * self.terms.deals * CARDS_PER_DEAL

    @property
    def position(self) -> int:
        """How many cards are laid, with every earlier game counted in full."""
        return self.start + len(self.moves)

    @property
    def progress(self) -> tuple[int, int, str]:
        return self.game, len(self.moves), letters(self.moves)

    @property
    def turns(self) -> tuple[int, ...]:
        """The seat that lays each card of this game, whether it has been laid or not."""
        return self.settings.game(self.game).turns

    @property
    def cards(self) -> list[tuple[int, str]]:
        """The seat and the player of each card that has been laid."""
        return list(zip(self.turns, self.laid_by, strict=False))

    def seats_played_by(self, device: str, after: int = 0) -> set[int]:
        """The seats in which the device has laid a card, leaving out so many of the first cards."""
        return {seat for seat, player in self.cards[after:] if player == device}

    @property
    def turn(self) -> int | None:
        """Who lays the next card, even if it opens a new deal; None unless a game is on."""
        return None if self.free_seats or self.is_finished else self.turns[len(self.moves)]

    @property
    def awaited(self) -> int | None:
        """The next person to lay, since the bots before them play when they open the table."""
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
        """Once the game is over, a seat is a person's only if one laid any of its cards."""
        record = self.seating
        if not self.is_finished:
            return record
        kinds = dict(self.cards) | {n: HUMAN for n, by in self.cards if by not in BOTS}
        seats = tuple(kinds[number] for number in range(len(self.seats)))
        names = (name if seats[n] == HUMAN else "" for n, name in enumerate(record.names))
        return replace(record, seats=seats, names=tuple(names))

    @property
    def seating(self) -> Record:
        """The game's record with the seats as they are held now, whoever played it."""
        seats = tuple(seat.holder if seat.is_bot else HUMAN for seat in self.seats)
        names = tuple(seat.name for seat in self.seats)
        return replace(self.settings.game(self.game), seats=seats, names=names, moves=self.moves)

    @property
    def stand_in_cards(self) -> tuple[int, ...]:
        """The numbers, from 0, of the cards that a bot laid in a person's seat."""
        people, cards = self.record.people, enumerate(self.cards)
        return tuple(n for n, (seat, player) in cards if player in BOTS and seat in people)

    def match(self, cards: int | None = None) -> Match:
        """The match after so many of its cards, or all. It may raise IllegalCardError."""
        return _match_after(self.settings.game(self.game), self.moves[:cards])

    def with_card(self, card: Card, player: str) -> "SharedTable":
        laid = self._replace(moves=(*self.moves, card), laid_by=(*self.laid_by, player))
        return laid.checked()

    @property
    def forked_games(self) -> set[int]:
        """The numbers of the games that have more than one ending."""
        return {one.game for one, other in pairwise(self.endings) if one.game == other.game}

    def seats_that_count(self, ending: Ending, device: str) -> set[int]:
        """Those in which the device laid a card. If the game went two ways, it counts the one that
        the device played after they parted or, if it played neither, the one that it stored first.
        """
        game = self.at_ending(ending)
        rivals = [each for each in self.endings if each.game == ending.game and each != ending]
        others = [self.at_ending(each) for each in rivals if each.moves]
        if self.game == ending.game and not self.is_finished:
            others.append(self)
        partings = {other: game.cards_shared_with(other) for other in others}
        is_counted = any(device in each.laid_by and device not in each.lacking for each in rivals)
        if is_counted or any(other.seats_played_by(device, n) for other, n in partings.items()):
            return game.seats_played_by(device, after=max(partings.values()))
        return game.seats_played_by(device)

    def at_ending(self, ending: Ending) -> "SharedTable":
        """The table with this finished game in place of its own."""
        table = self._replace(terms=ending.terms or self.terms, game=ending.game)
        return table._replace(moves=ending.moves, laid_by=ending.laid_by)

    def checked(self) -> "SharedTable":
        """Replay the game. If it is over, it has a result, and all who sat in it are owed it."""
        match = self.match()
        if not self.is_finished:
            return self
        owners = (seat.owner for seat in self.seats)
        devices = frozenset({*self.laid_by, *owners} - {*BOTS, NOBODY, UNKNOWN_DEVICE})
        key = self.ending_key
        lacking = next((each.lacking for each in self.endings if each.key == key), devices)
        ending = Ending(*key, lacking, self.laid_by, self.moves, self.terms)
        best = () if match.deal.rules.team else winners(match.scores)
        return self._replace(
            endings=merged_endings([*self.endings, ending]),
            results=self.results.with_winners(self.game, best),
        )

    # As text

    def state(self, has_all_cards: bool = False) -> dict[str, str]:
        """What this table adds to its invitation, as a link's keys.

        The cards of an ending that no device lacks are left out, unless it `has_all_cards`.
        """
        fields = {"game": str(self.game or ""), "moves": letters(self.moves)}
        seats, results = list(enumerate(self.seats)), self.results
        for number, seat in seats:
            if seat.changes:
                fields[link.SEAT_KEYS[number]] = write_numbers(seat[:4])
                fields[link.NAME_KEYS[number]] = seat.name
        past = [self._write_ending(ending, has_all_cards) for ending in self.endings]
        while len("_".join(past)) > link.MAX_LENGTH:
            del past[0]
        fields |= {
            "terms": write_numbers(self.terms) if self.terms.changes else "",
            "by": write_laid_by(self.laid_by, self.turns),
            "wins": write_numbers(results.wins) if results.since else "",
            "since": str(results.since or ""),
            "won": "".join(f"{game:x}" for game in results.winners),
            "relayed": write_numbers(self.relayed) if any(self.relayed) else "",
            "claims": write_numbers(number for number, seat in seats if not seat.is_sure),
            "left": write_numbers(number for number, seat in seats if seat.has_left),
            "past": "_".join(past),
        }
        return {key: value for key, value in fields.items() if value}

    def to_link(self) -> str:
        """If the link would be too long, it leaves out the oldest endings, and then `by`."""
        fields = self.invitation.to_fields() | self.state()
        if len(text := link.write(fields)) <= _LONGEST_LINK:
            return text
        if self.endings:
            return self._replace(endings=self.endings[1:]).to_link()
        return link.write(fields | {"by": ""})

    def _write_ending(self, ending: Ending, has_all_cards: bool) -> str:
        """The ending of the table's own game does not repeat its cards."""
        parts = [str(ending.game), ending.digest, write_numbers(sorted(ending.lacking))]
        is_own = (ending.game, ending.moves) == (self.game, self.moves)
        if ending.moves and (ending.lacking or has_all_cards) and not is_own:
            game = self.at_ending(ending)
            terms = "" if game.terms == self.terms else write_numbers(game.terms)
            parts += [terms, write_laid_by(game.laid_by, game.turns), letters(game.moves)]
        return ".".join(parts).rstrip(".")


@lru_cache(maxsize=256)
def _match_after(game: Record, moves: tuple[Card, ...]) -> Match:
    """The earlier deals come from the cache, so a new card costs one deal's replay at most."""
    if not moves:
        return game.replay()
    earlier = (len(moves) - 1) // CARDS_PER_DEAL * CARDS_PER_DEAL
    return reduce(Match.play, moves[earlier:], _match_after(game, moves[:earlier]))
