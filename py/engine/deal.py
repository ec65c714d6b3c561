"""One deal, from the shuffled deck to the tenth trick."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import DECK, Card
from engine.rules import DEFAULT_RULES, OPEN_CARDS, PLAYER_COUNTS, Rules
from engine.view import Board, View


class IllegalCardError(ValueError):
    """A real card that may not be laid now."""


@dataclass(frozen=True)
class Deal(Board):
    """The board and every hidden card."""

    piles: tuple[tuple[Card, ...], ...]
    """Each seat's cards, the top one first."""
    set_aside: tuple[Card, ...]

    @classmethod
    def from_deck(
        cls,
        cards: Iterable[Card],
        players: int = 2,
        dealer: int = 0,
        rules: Rules = DEFAULT_RULES,
    ) -> "Deal":
        """Deal the cards one at a time, starting on the dealer's left."""
        deck = tuple(cards)
        _check_seating(players, dealer)
        _check_deck(deck)
        dealt = len(deck) - len(deck) % players
        piles = tuple(
            deck[(seat - dealer - 1) % players : dealt : players] for seat in range(players)
        )
        return cls(players, dealer, rules, (), (), piles, set_aside=deck[dealt:])

    def legal_cards(self) -> tuple[Card, ...]:
        if self.is_over:
            return ()
        return self._hand(self.turn) if self.rules.choose_cards else self.piles[self.turn][:1]

    def play(self, card: Card) -> "Deal":
        """The deal after the seat in turn lays this card."""
        seat, piles = self.turn, list(self.piles)
        pile = piles[seat]
        place = self._place_of(card, pile)
        if self.rules.team:  # The card that is drawn takes the place of the one that is laid.
            drawn, rest = pile[OPEN_CARDS:][:1], pile[OPEN_CARDS + 1 :]
            piles[seat] = pile[:place] + drawn + pile[place + 1 : OPEN_CARDS] + rest
        else:
            piles[seat] = pile[:place] + pile[place + 1 :]
        table, tricks = self.table_and_tricks_after(card)
        seating = self.players, self.dealer, self.rules
        return Deal(*seating, table, tricks, tuple(piles), self.set_aside)

    @property
    def board(self) -> Board:
        """What everyone can see."""
        return Board(self.players, self.dealer, self.rules, self.table, self.tricks)

    def view(self, seat: int) -> View:
        if seat not in range(self.players):
            raise ValueError(f"there is no seat {seat!r} among {self.players} players")
        hand = self._hand(seat) if self.rules.choose_cards else ()
        hands = tuple(tuple(sorted(cards)) for cards in self.open_hands)
        seating = self.players, self.dealer, self.rules
        return View(*seating, self.table, self.tricks, seat, hand, hands)

    @property
    def open_hands(self) -> tuple[tuple[Card, ...], ...]:
        """In Team, each seat's open cards, as they lie."""
        return tuple(map(self._in_hand, self.piles)) if self.rules.team else ()

    @property
    def leftovers(self) -> tuple[Card, ...]:
        """The two cards that are turned up when the deal is over; none before that."""
        if not self.is_over:
            return ()
        return (*[card for pile in self.piles for card in pile], *self.set_aside)

    def _hand(self, seat: int) -> tuple[Card, ...]:
        return tuple(sorted(self._in_hand(self.piles[seat])))

    def _in_hand(self, pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return pile[:OPEN_CARDS] if self.rules.team else pile

    def _place_of(self, card: Card, pile: tuple[Card, ...]) -> int:
        """Where the card lies in the pile of the seat in turn, if it may be laid."""
        if not isinstance(card, Card):
            raise IllegalCardError(f"{card!r} is not a Card: see Card.parse")
        if self.is_over:
            raise IllegalCardError(f"{card} can't be laid: the deal is over")
        if card not in self._in_hand(pile):
            cause = "was already laid" if card in self.laid else "is not in that seat's hand"
            raise IllegalCardError(f"it is seat {self.turn}'s turn, and {card} {cause}")
        if not self.rules.choose_cards and card != pile[0]:
            raise IllegalCardError(f"{card} is not the top card of seat {self.turn}'s pile")
        return pile.index(card)


def _check_seating(players: int, dealer: int) -> None:
    if not isinstance(players, int) or players not in PLAYER_COUNTS:
        raise ValueError(f"the game is for 2, 3 or 4 players, not {players!r}")
    if not isinstance(dealer, int) or dealer not in range(players):
        raise ValueError(f"the dealer must be a seat from 0 to {players - 1}, not {dealer!r}")


def _check_deck(deck: tuple[Card, ...]) -> None:
    if len(deck) != len(DECK):
        raise ValueError(f"a deck has {len(DECK)} cards, not {len(deck)}")
    if strangers := [card for card in deck if not isinstance(card, Card)]:
        raise ValueError(f"the deck holds {strangers[0]!r}, which is not a Card")
    if missing := set(DECK).difference(deck):
        repeated = "".join(f"repeats {card} and " for card, n in Counter(deck).items() if n > 1)
        raise ValueError(f"the deck {repeated}lacks {', '.join(map(str, sorted(missing)))}")
