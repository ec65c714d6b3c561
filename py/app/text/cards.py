"""The names of cards, combinations and points."""

from collections.abc import Sequence

from app.text.language import _, cached_words, later, ngettext
from app.text.phrases import Pictured, fill, joined
from engine.cards import ACE, JACK, KING, QUEEN, RANKS, Card, Suit
from engine.scoring import Combination

_INDICES = {JACK: later("J"), QUEEN: later("Q"), KING: later("K"), ACE: later("A")}
# fmt: off
_RANK_NAMES = (
    later("two"), later("three"), later("four"), later("five"), later("six"), later("seven"),
    later("eight"), later("nine"), later("ten"), later("jack"), later("queen"), later("king"),
    later("ace"),
)
_MORE_OF_RANK = (
    later("twos"), later("threes"), later("fours"), later("fives"), later("sixes"),
    later("sevens"), later("eights"), later("nines"), later("tens"), later("jacks"),
    later("queens"), later("kings"), later("aces"),
)
# fmt: on
_OF_SUIT = (
    later("{rank} of clubs"),
    later("{rank} of diamonds"),
    later("{rank} of hearts"),
    later("{rank} of spades"),
)
_ANY_OF_SUIT = (later("any club"), later("any diamond"), later("any heart"), later("any spade"))
_COMBINATIONS = {
    Combination.NOTHING: (later("No combination"), later("nothing")),
    Combination.PAIR: (later("Pair"), later("a pair")),
    Combination.TWO_PAIR: (later("Two pair"), later("two pair")),
    Combination.THREE_OF_A_KIND: (later("Three of a kind"), later("three of a kind")),
    Combination.STRAIGHT: (later("Straight"), later("a straight")),
    Combination.FLUSH: (later("Flush"), later("a flush")),
    Combination.FULL_HOUSE: (later("Full house"), later("a full house")),
    Combination.FOUR_OF_A_KIND: (later("Four of a kind"), later("four of a kind")),
    Combination.STRAIGHT_FLUSH: (later("Straight flush"), later("a straight flush")),
    Combination.ROYAL_FLUSH: (later("Royal flush"), later("a royal flush")),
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
    """The title, in a form that no language can take for a card's rank."""
    if combination is Combination.THREE_OF_A_KIND:
        return sentence(combination_phrase(combination))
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
