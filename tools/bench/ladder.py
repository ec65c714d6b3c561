"""How strong each bot is: its margin over another, with every deck replayed from every seat."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean, stdev

from bots import choose_card
from engine import Card, Deal, Rules, score
from engine.rules import PLAYER_COUNTS, TRICK_SIZE
from engine.scoring import margin_of
from engine.shuffle import bot_seed, shuffled_deck
from engine.view import View

PAIRINGS = (
    ("medium", "easy"),
    ("medium", "greedy"),
    ("hard", "easy"),
    ("hard", "greedy"),
    ("hard", "medium"),
)


def greedy(view: View, seed: int) -> Card:
    """The baseline. On its own trick it lays the card that gives the most points, counting 2.5
    for each other card of that rank in hand unless it is the fifth card. On another's trick it
    lays the card that gives the fewest. Ties are broken at random.
    """

    def merit(card: Card) -> float:
        points = score((*view.table, card), view.rules).points
        if view.taker != view.seat:
            return -points
        twins = sum(other.rank == card.rank for other in view.hand) - 1
        return points + (0 if len(view.table) == TRICK_SIZE - 1 else 2.5 * twins)

    merits = {card: merit(card) for card in view.hand}
    best = max(merits.values())
    return Random(seed).choice([card for card in view.hand if merits[card] == best])


def at_random(view: View, seed: int) -> Card:
    return Random(seed).choice(view.hand)


BASELINES = {"greedy": greedy, "random": at_random}


def margin_on_deck(bot: str, others: str, players: int, seed: str) -> float:
    """The bot's points less the mean of the others', averaged over the seats."""
    margins = []
    for seat in range(players):
        deal = Deal.from_deck(shuffled_deck(seed, 0), players, 0, Rules(choose_cards=True))
        while not deal.is_over:
            level = bot if deal.turn == seat else others
            view, luck = deal.view(deal.turn), bot_seed(seed, deal.cards_laid)
            card = (
                BASELINES[level](view, luck)
                if level in BASELINES
                else choose_card(view, level, luck)
            )
            deal = deal.play(card)
        margins.append(margin_of(deal.scores, seat))
    return mean(margins)


def report(decks: int) -> None:
    print(f"\nMargin per deal ± standard error, on {decks} decks")
    print(f"{'':20}" + "".join(f"{f'{players} players':>16}" for players in PLAYER_COUNTS))
    seeds = [f"ladder{number}" for number in range(decks)]
    with ProcessPoolExecutor() as pool:
        for bot, others in PAIRINGS:
            row = f"{bot} over {others}".ljust(20)
            for players in PLAYER_COUNTS:
                margins = list(pool.map(partial(margin_on_deck, bot, others, players), seeds))
                row += f"{mean(margins):+.2f} ± {stdev(margins) / decks**0.5:.2f}".rjust(16)
            print(row, flush=True)
