"""What a bot says. It follows from the public cards, so every device at a table agrees."""

from app.felt.trick import cheer
from app.game.view import MatchView
from engine.rules import HUMAN

_RARE = 2
"""The cheer from which a combination is worth a word: three of a kind, or better."""


def to_trick(view: MatchView) -> tuple[int, str] | None:
    """The seat and its reaction. About one rare combination in two gets one."""
    trick = view.board.tricks[-1]
    luck = sum(card.rank for card in trick.cards)
    if cheer(trick) < _RARE or luck % 2 or not (bots := _bots(view)):
        return None
    if trick.taker in bots:
        return trick.taker, ("lucky", "face-with-tears-of-joy")[luck // 2 % 2]
    praise = "well-played" if view.board.rules.choose_cards else "lucky"
    return bots[luck // 2 % len(bots)], (praise, "face-with-open-mouth")[luck // 2 % 2]


def to_result(view: MatchView) -> tuple[int, str] | None:
    """About two results in three get one."""
    luck = sum(card.rank for card in view.leftovers)
    if luck % 3 == 0 or not (bots := _bots(view)):
        return None
    seat = bots[luck % len(bots)]
    if view.scores[seat] == max(view.scores):
        return seat, "again"
    return seat, ("thumbs-up", "loudly-crying-face")[luck % 2]


def _bots(view: MatchView) -> list[int]:
    """A bot that stands in for a person doesn't speak under their name."""
    seats = enumerate(zip(view.seats, view.given_names, strict=True))
    return [seat for seat, (kind, name) in seats if kind != HUMAN and not name]
