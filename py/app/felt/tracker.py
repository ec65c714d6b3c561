"""What a card counter knows: for each card, whether it has gone, is in hand, or is still out."""

from typing import NamedTuple

from app.game.view import MatchView
from app.text import cards as words
from app.text.language import _, cached_words
from app.text.phrases import about
from engine.cards import DECK, RANKS, Card, Suit


class TrackedRank(NamedTuple):
    """Each suit is "gone", "held" or "out"."""

    rank: str
    label: str
    left: int
    clubs: str
    diamonds: str
    hearts: str
    spades: str


class Tracker(NamedTuple):
    ranks: tuple[TrackedRank, ...]
    out: str
    held: str


def tracker_scene(view: MatchView) -> Tracker:
    held = set(view.hand).union(*view.hands)
    known = dict.fromkeys(view.board.laid, "gone") | dict.fromkeys(held, "held")
    places = [known.get(card, "out") for card in DECK]
    ranks = tuple(
        _tracked(rank, *places[n * len(Suit) : (n + 1) * len(Suit)]) for n, rank in enumerate(RANKS)
    )
    if view.seat is None or view.hands:
        return Tracker(ranks, out=_("Still out"), held=_("Open cards") if view.hands else "")
    out = _cards_of(view.names[1 - view.seat]) if view.board.players == 2 else _("Still out")
    return Tracker(ranks, out, held=_cards_of(view.names[view.seat]))


def _cards_of(name: str) -> str:
    return about(name, _("Your cards"), _("{name}’s cards"))


@cached_words
def _tracked(rank: int, *places: str) -> TrackedRank:
    out = [words.card_name(Card(rank, suit)) for suit in Suit if places[suit] == "out"]
    none_out = _("No {ranks} are still out").format(ranks=words.more_of_rank(rank))
    return TrackedRank(words.index(rank), ", ".join(out) or none_out, len(out), *places)
