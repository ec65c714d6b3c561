"""What a team of each level scores, and so how often it earns each star."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, stdev

from bots import choose_card
from engine import Deal, Rules
from engine.rules import BOT_LEVELS, PLAYER_COUNTS, STARS_FROM
from engine.shuffle import bot_seed, shuffled_deck


def total_on_deck(level: str, hands: int, seed: str) -> int:
    deal = Deal.from_deck(shuffled_deck(seed, 0), hands, 0, Rules(choose_cards=True, team=True))
    while not deal.is_over:
        deal = deal.play(choose_card(deal.view(deal.turn), level, bot_seed(seed, deal.cards_laid)))
    return sum(deal.scores)


def report(decks: int) -> None:
    print(f"\nTeam on {decks} decks: the total ± standard error, and the games with each star")
    seeds = [f"team{number}" for number in range(decks)]
    with ProcessPoolExecutor() as pool:
        for hands in PLAYER_COUNTS:
            for level in BOT_LEVELS:
                totals = list(pool.map(partial(total_on_deck, level, hands), seeds))
                shares = (mean(total >= least for total in totals) for least in STARS_FROM[hands])
                figure = f"{mean(totals):.1f} ± {stdev(totals) / decks**0.5:.1f}"
                stars = ", ".join(f"{share:.0%}" for share in shares)
                print(f"  {hands} hands, {level}: {figure}; {stars}", flush=True)
