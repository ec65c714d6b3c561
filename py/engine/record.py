"""A whole game written down: its settings, its seed and the cards laid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from string import ascii_lowercase, ascii_uppercase

from engine import link
from engine.animals import ANIMALS, BOTS
from engine.cards import DECK, Card
from engine.deal import IllegalCardError
from engine.link import Fault, LinkError
from engine.match import Match
from engine.names import clean_name
from engine.rules import (
    CARDS_PER_DEAL,
    HUMAN,
    PLAYER_COUNTS,
    ROBOT,
    SECOND_HAND,
    WAYS,
    Rules,
)
from engine.shuffle import dealer_by_lot, new_seed
from engine.view import Board

MAX_DEALS = 12
MAX_SEED_LENGTH = 32

_SEAT_KINDS = {HUMAN, ROBOT, *BOTS}
_LETTER_BY_CARD = dict(zip(DECK, ascii_uppercase + ascii_lowercase, strict=True))
_CARD_BY_LETTER = {letter: card for card, letter in _LETTER_BY_CARD.items()}


@dataclass(frozen=True)
class Record:
    """The undo history, the replay, the link and the heart of a save, all in one."""

    seed: str
    seats: tuple[str, ...]
    """For each seat, "human", a level, an animal, a player's own "robot" or a "second" hand."""
    names: tuple[str, ...]
    """For each seat, its name, or "" for the default one."""
    rules: Rules
    deals: int
    dealer: int
    """The first dealer's seat."""
    moves: tuple[Card, ...] = ()
    rival: tuple[Card, ...] = ()
    """In a challenge, every card of the challenger's game."""
    rival_assisted: bool = False
    own_name: str = ""
    """In a challenge, the name of whoever took it up: their seat carries the challenger's."""
    first: tuple[Card, ...] = ()
    """After a swap of seats, every card of the first game."""

    @property
    def animal(self) -> str:
        """The opponent, if this could be a game of a bout: one deal, one person, one animal."""
        could_be_bout = self.is_duel and self.deals == len(self.people) == 1
        return next((kind for kind in self.seats if could_be_bout and kind in ANIMALS), "")

    @property
    def earlier_game(self) -> "Record | None":
        """In the second game of a pair, the first: a challenger's, or the one before the swap."""
        if self.rival:
            return replace(self, moves=self.rival, rival=())
        return replace(self.swapped(), moves=self.first, first=()) if self.first else None

    @property
    def people(self) -> tuple[int, ...]:
        """The seat of each person."""
        return tuple(seat for seat, kind in enumerate(self.seats) if kind == HUMAN)

    @property
    def is_alone(self) -> bool:
        """Whether one person plays both hands of a game of Team."""
        return SECOND_HAND in self.seats

    @property
    def given_names(self) -> tuple[str, ...]:
        """The names of those who lay the cards. In a challenge, `names` has the challenger's."""
        return self.afresh().names if self.rival else self.names

    @property
    def way(self) -> str:
        return self.rules.way

    @property
    def is_duel(self) -> bool:
        """Two-player Choice: the game in which nothing is hidden."""
        return self.way == "choice" and len(self.seats) == 2

    @property
    def is_finished(self) -> bool:
        return len(self.moves) == self.deals * CARDS_PER_DEAL

    def empty_board(self, deal: int) -> Board:
        """The board of the match's deal of this number, from 0, before its first card."""
        players = len(self.seats)
        return Board(players, (self.dealer + deal) % players, self.rules, (), ())

    @property
    def turns(self) -> tuple[int, ...]:
        """The seat that lays each card of the match, whether it has been laid or not."""
        return _turns(len(self.seats), self.dealer, self.deals)

    def with_moves(self, moves: Iterable[Card]) -> "Record":
        return replace(self, moves=tuple(moves))

    def afresh(self) -> "Record":
        """The same cards, none laid. In a challenge the rival's name gives way to one's own."""
        rivals = self.people if self.rival else ()
        names = tuple(self.own_name if n in rivals else name for n, name in enumerate(self.names))
        return Record(self.seed, self.seats, names, self.rules, self.deals, self.dealer)

    def continues(self, earlier: "Record") -> bool:
        """Whether this is the same game, at the same card or a later one."""
        moves = self.moves[: len(earlier.moves)]
        notes = {key: getattr(earlier, key) for key in ("own_name", "rival_assisted", "first")}
        return replace(self, moves=moves, **notes) == earlier

    def swapped(self) -> "Record":
        """The game to pair with this one. Between two, each has the other's cards and turns."""
        return replace(self.afresh(), dealer=(self.dealer + 1) % len(self.seats), first=self.moves)

    def rematch(self) -> "Record":
        """New cards for the same seats. The deal goes on round the table from the last dealer."""
        dealer = (self.dealer + self.deals) % len(self.seats)
        return replace(self.afresh(), seed=new_seed(), dealer=dealer)

    def replay(self) -> Match:
        """Lay the recorded cards by the rules."""
        match = Match.start(self.seed, self.deals, len(self.seats), self.dealer, self.rules)
        for number, card in enumerate(self.moves, start=1):
            try:
                match = match.play(card)
            except IllegalCardError as error:
                raise LinkError(Fault.ILLEGAL_MOVE, str(number)) from error
        return match

    def check(self) -> Match:
        """Like `replay`, but the earlier game of a pair must be whole and legal too."""
        match = self.replay()
        if earlier := self.earlier_game:
            suits_pair = len(self.people) == 1 if self.rival else self.is_duel
            if not (earlier.replay().is_over and suits_pair):
                raise LinkError(Fault.BAD_CHALLENGE)
        return match

    def settings(self) -> dict[str, str]:
        """The values of `link.SETTING_KEYS`."""
        return {
            "way": self.way,
            "seats": HUMAN if self.is_alone else "-".join(self.seats),
            "deals": str(self.deals),
            "dealer": str(self.dealer),
            "house": self.rules.house,
        }

    def to_link(self, **notes: str) -> str:
        """The link's fragment, starting with "#", and with any more of `link.NOTE_KEYS`."""
        return link.write(
            {
                **self.settings(),
                **dict(zip(link.NAME_KEYS, self.names, strict=False)),
                "seed": self.seed,
                "rival": letters(self.rival),
                "moves": letters(self.moves),
                "rivalhelp": "1" if self.rival_assisted else "",
                "me": self.own_name,
                "first": letters(self.first),
                **notes,
            }
        )

    @classmethod
    def of(cls, match: Match, seats: tuple[str, ...]) -> "Record":
        """Write down a match as it stands, with no names."""
        first, moves = match.deals[0], tuple(card for deal in match.deals for card in deal.laid)
        names = ("",) * len(seats)
        return cls(match.seed, seats, names, first.rules, match.length, first.dealer, moves)

    @classmethod
    def from_link(cls, text: str) -> "Record":
        """Read an address or its fragment. A bad one raises a LinkError with its reason."""
        record = cls.from_fields(link.read(text))
        try:
            record.check()
        except LinkError:  # The game is whole without its first game, which may be what is wrong.
            (record := replace(record, first=())).check()
        return record

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "Record":
        """Read a link's keys, giving each missing one its default. Moves are not replayed."""
        if link.is_invitation(fields):
            raise LinkError(Fault.INVITATION)
        if "seed" not in fields and (fields.get("moves") or fields.get("rival")):
            raise LinkError(Fault.NO_SEED)

        seed = fields["seed"] if "seed" in fields else new_seed()
        _require("seed", seed.isascii() and seed.isalnum() and len(seed) <= MAX_SEED_LENGTH)
        seats, rules, deals, dealer = _settings(*map(fields.get, (*link.SETTING_KEYS, "animal")))
        is_challenge, first = bool(fields.get("rival")), fields.get("first", "")
        has_first = first.isascii() and first.isalpha() and not is_challenge
        return cls(
            seed=seed.lower(),
            seats=seats,
            names=tuple([clean_name(fields.get(key, "")) for key in link.NAME_KEYS[: len(seats)]]),
            rules=rules,
            deals=deals,
            dealer=dealer_by_lot(seed.lower(), len(seats)) if dealer is None else dealer,
            moves=cards_under("moves", fields),
            rival=cards_under("rival", fields) if is_challenge else (),
            rival_assisted=is_challenge and fields.get("rivalhelp") == "1",
            own_name=clean_name(fields.get("me", "")) if is_challenge else "",
            first=cards_under("first", fields) if has_first else (),
        )


@lru_cache(maxsize=256)
def _settings(*texts: str | None) -> tuple[tuple[str, ...], Rules, int, int | None]:
    """The seats, the rules, the number of deals and any dealer. Most games share theirs."""
    way, seated, deals, dealer, house, animal = texts
    seats = ("human-medium" if seated is None else seated).lower().split("-")
    way = _one_of("way", way, WAYS) or WAYS[0]
    is_team = way == "team"
    if is_team and seats == [HUMAN]:
        seats.append(SECOND_HAND)
    else:
        _require("seats", len(seats) in PLAYER_COUNTS and _SEAT_KINDS.issuperset(seats))
    players, most_deals = len(seats), 1 if is_team else MAX_DEALS
    house = _one_of("house", house, ("", "ace", "royal", "ace-royal")) or ""
    length = int(_one_of("deals", deals, range(1, most_deals + 1)) or min(players, most_deals))
    dealer = _one_of("dealer", dealer, range(players))
    if (way, players, length, seats.count(HUMAN)) == ("choice", 2, 1, 1):
        animal = (animal or "").lower()  # A link may give it beside its nearest level.
        level = ANIMALS[animal].level if animal in ANIMALS else ""
        seats = [animal if kind == level else kind for kind in seats]
    rules = Rules(way != "classic", "ace" in house, "royal" in house, is_team)
    return tuple(seats), rules, length, None if dealer is None else int(dealer)


def _require(key: str, is_valid: bool) -> None:
    if not is_valid:
        raise LinkError(Fault.BAD_VALUE, key)


def _one_of(key: str, text: str | None, options: Iterable[object]) -> str | None:
    _require(key, text is None or (text.isascii() and text.lower() in map(str, options)))
    return text and text.lower()


@cache
def _turns(players: int, first_dealer: int, deals: int) -> tuple[int, ...]:
    dealers = range(first_dealer, first_dealer + deals)
    boards = [Board(players, dealer % players, Rules(), (), ()) for dealer in dealers]
    return tuple(board.seat_laying(card) for board in boards for card in range(CARDS_PER_DEAL))


def letters(cards: Iterable[Card]) -> str:
    return "".join([_LETTER_BY_CARD[card] for card in cards])


def cards_under(key: str, fields: Mapping[str, str]) -> tuple[Card, ...]:
    """The cards that one of a link's keys spells in letters."""
    try:
        return tuple(map(_CARD_BY_LETTER.__getitem__, fields.get(key, "")))
    except KeyError:
        raise LinkError(Fault.BAD_VALUE, key) from None
