"""How strong each bot is: its margin over another, with every deck replayed from every seat."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from engine import Card, Rules, score
from engine.rules import PLAYER_COUNTS, TRICK_SIZE
from engine.view import View
from poker_drunkard.trials import bot, margin_text, mean_over_seats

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


def margin_on_deck(own: str, others: str, players: int, seed: str) -> float:
    """One bot's points less the mean of the others', averaged over the seats."""
    one, other = (BASELINES.get(level) or bot(level) for level in (own, others))
    return mean_over_seats(seed, Rules(choose_cards=True), one, other, players)


def report(decks: int) -> None:
    print(f"\nMargin per deal ± standard error, on {decks} decks")
    print(f"{'':20}" + "".join(f"{f'{players} players':>16}" for players in PLAYER_COUNTS))
    seeds = [f"ladder{number}" for number in range(decks)]
    with ProcessPoolExecutor() as pool:
        for own, others in PAIRINGS:
            row = f"{own} over {others}".ljust(20)
            for players in PLAYER_COUNTS:
                margins = list(pool.map(partial(margin_on_deck, own, others, players), seeds))
                row += margin_text(margins).rjust(16)
            print(row, flush=True)
