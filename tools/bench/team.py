"""What a team of each level scores, and so how often it earns each star."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from engine import Rules
from engine.animals import LEVELS
from engine.rules import PLAYER_COUNTS, STARS_FROM
from poker_drunkard.trials import bot, scores_on_deck, standard_error


def total_on_deck(level: str, hands: int, seed: str) -> int:
    return sum(scores_on_deck(seed, Rules(choose_cards=True, team=True), [bot(level)] * hands))


def report(decks: int) -> None:
    print(f"\nTeam on {decks} decks: the total ± standard error, and the games with each star")
    seeds = [f"team{number}" for number in range(decks)]
    with ProcessPoolExecutor() as pool:
        for hands in PLAYER_COUNTS:
            for level in LEVELS:
                totals = list(pool.map(partial(total_on_deck, level, hands), seeds))
                shares = (mean(total >= least for total in totals) for least in STARS_FROM[hands])
                figure = f"{mean(totals):.1f} ± {standard_error(totals):.1f}"
                stars = ", ".join(f"{share:.0%}" for share in shares)
                print(f"  {hands} hands, {level}: {figure}; {stars}", flush=True)
