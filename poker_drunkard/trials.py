"""Measuring bots. Each deck is played from every seat, so that the luck of the cards cancels."""

import math
from collections.abc import Callable, Sequence
from statistics import mean, stdev

from bots import choose_card
from engine import Card, Rules
from engine.match import Match
from engine.scoring import margin_of
from engine.shuffle import bot_seed
from engine.view import View

Player = Callable[[View, int], Card]
"""It is given its view, and a seed for any chance that it uses."""


def bot(level: str) -> Player:
    return lambda view, seed: choose_card(view, level, seed)


def scores_on_deck(seed: str, rules: Rules, players: Sequence[Player]) -> tuple[int, ...]:
    """One deal, with the cards and the bots' seeds that the page would use for this seed."""
    deal = Match.start(seed, 1, len(players), 0, rules).deal
    while not deal.is_over:
        deal = deal.play(players[deal.turn](deal.view(deal.turn), bot_seed(seed, deal.cards_laid)))
    return deal.scores


def mean_over_seats(seed: str, rules: Rules, player: Player, others: Player, seats: int) -> float:
    """The player's points less the mean of the others' or, in Team, the total of them all."""
    results = []
    for own in range(seats):
        scores = scores_on_deck(seed, rules, [player if n == own else others for n in range(seats)])
        results.append(sum(scores) if rules.team else margin_of(scores, own))
    return mean(results)


def standard_error(values: Sequence[float]) -> float:
    """How far their mean is likely to be from the mean over all decks."""
    return stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.inf


def margin_text(margins: Sequence[float]) -> str:
    return f"{mean(margins):+.2f} ± {standard_error(margins):.2f}"
