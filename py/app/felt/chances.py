"""While the fifth card is awaited: pictures of the cards that would score."""

from typing import NamedTuple

from app.felt.cards import InlineCard, tile
from app.text import cards as words
from app.text import commentary
from app.text.language import _, cached_words
from engine.cards import DECK, Card
from engine.outs import outs
from engine.scoring import Combination
from engine.view import Board


class Chance(NamedTuple):
    cards: tuple[InlineCard, ...]
    prize: str
    percent: str
    """Only in Classic, where any card not yet laid is as likely to come as any other."""
    label: str


@cached_words
def chances(board: Board) -> tuple[Chance, ...]:
    return tuple(_chance(board, kind, cards) for kind, cards in outs(board).items())


def _chance(board: Board, combination: Combination, cards: list[Card]) -> Chance:
    pictures = [InlineCard(*tile(card)) for card in cards]
    if combination is Combination.FLUSH:
        pictures = [picture._replace(rank="") for picture in pictures]
    elif not commentary.needs_exact_card(board, combination):
        pictures = [InlineCard(picture.rank, None, None) for picture in pictures]
    percent = f"{len(cards) / (len(DECK) - board.cards_laid):.0%}"
    label = commentary.would_make(board, combination)
    if board.rules.choose_cards:
        percent = ""
    else:
        label += ". " + _("Chance: {percent}").format(percent=percent)
    prize = f"{words.combination_at_table(combination)} +{combination.value}"
    return Chance(tuple(dict.fromkeys(pictures)), prize, percent, label)
