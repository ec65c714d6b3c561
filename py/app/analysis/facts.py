"""Statements about cards, each of which can be checked. `wording` puts them into sentences."""

from typing import NamedTuple

from app.analysis.finishes import Cards
from engine.cards import Card
from engine.scoring import Combination
from engine.view import Trick


class Makes(NamedTuple):
    """The most that a builder can make sure of after the card, with these others from the hand."""

    card: Card
    followers: Cards
    combination: Combination


class AddsNothing(NamedTuple):
    """A builder can make sure of no more after the card than lies on the table already."""

    card: Card
    is_forced: bool
    """The same goes for every card in hand."""


class Allows(NamedTuple):
    """The most that the taker can then make by their own cards, if they hold these."""

    card: Card
    replies: Cards
    combination: Combination
    is_certain: bool
    """They do hold them."""


class Gives(NamedTuple):
    """The card itself raises another's trick to this."""

    card: Card
    combination: Combination
    is_forced: bool
    """Every card in hand raises it."""


class RulesOut(NamedTuple):
    """No unseen fifth card makes this after the card, though one would after another."""

    card: Card
    combination: Combination


class MatchedBy(NamedTuple):
    """The card matches none on the table, and these are all the unseen cards of its rank."""

    card: Card
    unseen: Cards


class LeadsTo(NamedTuple):
    """With two players: best play after the card includes this trick, and it goes worse."""

    card: Card
    trick: Trick
    instead: Combination
    """What that trick is after the best card."""
    is_later: bool
    is_own: bool


class KeepsSet(NamedTuple):
    """These are all of one rank, and stay in hand. Their player has another trick to take."""

    cards: Cards


class KeepsSafe(NamedTuple):
    """These stay in hand, and no unseen card matches them. Their player has a trick to spoil."""

    cards: Cards


class Breaks(NamedTuple):
    """The card is one of these, which are all of one rank and in one hand."""

    card: Card
    cards: Cards


class SpendsSafe(NamedTuple):
    """No unseen card matches this one, and its player has a later trick to spoil."""

    card: Card


class Frees(NamedTuple):
    """The card is its player's last match for these unseen ones."""

    card: Card
    unseen: Cards


Fact = (Makes | AddsNothing | Allows | Gives | RulesOut | MatchedBy | LeadsTo) | (
    KeepsSet | KeepsSafe | Breaks | SpendsSafe | Frees
)
