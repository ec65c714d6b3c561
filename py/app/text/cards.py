"""The names of cards, combinations and points."""

from collections.abc import Sequence

from app.text.language import N_, _, cached_words, ngettext
from app.text.phrases import Pictured, fill, joined
from engine.cards import ACE, JACK, KING, QUEEN, RANKS, Card, Suit
from engine.scoring import Combination

_INDICES = {JACK: N_("J"), QUEEN: N_("Q"), KING: N_("K"), ACE: N_("A")}
# fmt: off
_RANK_NAMES = (
    N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"),
    N_("eight"), N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"),
    N_("ace"),
)
_MORE_OF_RANK = (
    N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"),
    N_("sevens"), N_("eights"), N_("nines"), N_("tens"), N_("jacks"),
    N_("queens"), N_("kings"), N_("aces"),
)
# fmt: on
_OF_SUIT = (
    N_("{rank} of clubs"),
    N_("{rank} of diamonds"),
    N_("{rank} of hearts"),
    N_("{rank} of spades"),
)
_ANY_OF_SUIT = (N_("any club"), N_("any diamond"), N_("any heart"), N_("any spade"))
_COMBINATIONS = {
    Combination.NOTHING: (N_("No combination"), N_("nothing")),
    Combination.PAIR: (N_("Pair"), N_("a pair")),
    Combination.TWO_PAIR: (N_("Two pair"), N_("two pair")),
    Combination.THREE_OF_A_KIND: (N_("Three of a kind"), N_("three of a kind")),
    Combination.STRAIGHT: (N_("Straight"), N_("a straight")),
    Combination.FLUSH: (N_("Flush"), N_("a flush")),
    Combination.FULL_HOUSE: (N_("Full house"), N_("a full house")),
    Combination.FOUR_OF_A_KIND: (N_("Four of a kind"), N_("four of a kind")),
    Combination.STRAIGHT_FLUSH: (N_("Straight flush"), N_("a straight flush")),
    Combination.ROYAL_FLUSH: (N_("Royal flush"), N_("a royal flush")),
}


def index(rank: int) -> str:
    """The rank as it is printed in a card's corner."""
    return _(_INDICES[rank]) if rank in _INDICES else str(rank)


def rank_name(rank: int) -> str:
    return _(_RANK_NAMES[RANKS.index(rank)])


@cached_words
def card_name(card: Card) -> str:
    return _(_OF_SUIT[card.suit]).format(rank=rank_name(card.rank))


def pictured(card: Card) -> Pictured:
    """The card's name, which the page shows as a small picture."""
    name = Pictured(card_name(card))
    name.card = card
    return name


def more_of_rank(rank: int) -> str:
    """The plural that follows "no more" or "few". In Russian it is the genitive."""
    return _(_MORE_OF_RANK[RANKS.index(rank)])


def any_of_suit(suit: Suit) -> str:
    return _(_ANY_OF_SUIT[suit])


def combination_title(combination: Combination) -> str:
    return _(_COMBINATIONS[combination][0])


def combination_at_table(combination: Combination) -> str:
    return combination_title(combination) if combination.value else _("No points")


def combination_phrase(combination: Combination) -> str:
    """The name as it follows a verb: "a full house". In Russian it is the accusative."""
    return _(_COMBINATIONS[combination][1])


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def decimal(number: float) -> str:
    whole, tenths = f"{number:.1f}".split(".")
    return whole if tenths == "0" else _("{whole}.{tenths}").format(whole=whole, tenths=tenths)


def signed(margin: float) -> str:
    return ("+" if margin > 0 else "−" if margin else "") + decimal(abs(margin))


def either(options: Sequence[str]) -> str:
    return _listed(options, _("{others} or {last}"))


def together(items: Sequence[str]) -> str:
    return _listed(items, _("{others} and {last}"))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _listed(items: Sequence[str], pattern: str) -> str:
    *others, last = items
    return fill(pattern, others=joined(others, ", "), last=last) if others else last
