"""A series of deals, won on total points."""

from typing import NamedTuple

from engine.cards import Card
from engine.deal import Deal
from engine.rules import CARDS_PER_DEAL, Rules
from engine.shuffle import shuffled_deck


class Match(NamedTuple):
    """Its seed shuffles the deck of every deal."""

    seed: str
    length: int
    """How many deals there will be. A single deal is a match of length 1."""
    deals: tuple[Deal, ...]
    """The deals so far. Only the last can be unfinished."""

    @classmethod
    def start(cls, seed: str, length: int, players: int, dealer: int, rules: Rules) -> "Match":
        return cls(seed, length, (Deal.from_deck(shuffled_deck(seed, 0), players, dealer, rules),))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def deal_to_play(self) -> Deal:
        """The deal that gets the next card. Between two deals, that is the later one."""
        return (self.next_deal() if self.deal.is_over else self).deal

    @property
    def is_over(self) -> bool:
        return len(self.deals) == self.length and self.deal.is_over

    @property
    def cards_laid(self) -> int:
        return (len(self.deals) - 1) * CARDS_PER_DEAL + self.deal.cards_laid

    @property
    def scores(self) -> tuple[int, ...]:
        by_deal = [deal.scores for deal in self.deals]
        return tuple(map(sum, zip(*by_deal, strict=True)))

    def play(self, card: Card) -> "Match":
        """The match after this card, which opens the next deal if one has just ended."""
        *earlier, deal = self.deals
        if len(self.deals) < self.length and deal.is_over:
            return self.next_deal().play(card)
        return Match(self.seed, self.length, (*earlier, deal.play(card)))

    def next_deal(self) -> "Match":
        """Pass the deck to the next dealer, clockwise."""
        last = self.deal
        if not last.is_over or self.is_over:
            raise ValueError("a new deal follows only a finished deal of an unfinished match")
        deck = shuffled_deck(self.seed, len(self.deals))
        deal = Deal.from_deck(deck, last.players, (last.dealer + 1) % last.players, last.rules)
        return self._replace(deals=(*self.deals, deal))
