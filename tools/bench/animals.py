"""How the ladder's animals compare: each with the one below it, and with the hard bot."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import quantiles

from bots import LADDER
from poker_drunkard.trials import margin_text
from tools.bench.ladder import margin_on_deck

DECKS_AGAINST_HARD = 40


def report(decks: int) -> None:
    print(f"\nEach animal's margin per deal over the one below, on {decks} decks; and the margin")
    print(f"that hard reaches in three bouts out of four, on {DECKS_AGAINST_HARD}")
    with ProcessPoolExecutor() as pool:

        def margins(bot: str, other: str, count: int) -> list[float]:
            seeds = [f"animals{number}" for number in range(count)]
            return list(pool.map(partial(margin_on_deck, bot, other, 2), seeds))

        for below, animal in zip((None, *LADDER), LADDER, strict=False):
            step = margins(animal, below, decks) if below else []
            cell = margin_text(step) if step else ""
            bout = 2 * quantiles(margins("hard", animal, DECKS_AGAINST_HARD))[0]
            print(f"{animal:10}{cell:>16}{bout:>+8.0f}", flush=True)
        for newcomer in ("easy", "random"):
            wins = sum(margin > 0 for margin in margins(newcomer, LADDER[0], decks))
            print(f"{newcomer} wins {wins} of {decks} bouts against the {LADDER[0]}")
