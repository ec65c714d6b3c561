"""Plays a player's own bot against each animal, and prints how it did."""

import sys
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from statistics import mean

from engine import Card, Record, Rules
from engine.animals import ANIMALS, LEVELS
from engine.rules import HUMAN, stars_for
from engine.view import View
from poker_drunkard.robot import BotError, Robot
from poker_drunkard.server import DEFAULT_PORT, address_on
from poker_drunkard.trials import bot, margin_text, mean_over_seats, scores_on_deck

GAMES_IN_A_BOUT = 2
BAR_WIDTH = 30


class Arena:
    def __init__(self, robot: Robot, players: int, team: bool, decks: int, seed: str) -> None:
        self._robot, self._players = robot, players
        self._rules = Rules(choose_cards=True, team=team)
        self._seeds = deck_seeds(seed, decks)

    def run(self) -> None:
        way, decks = self._rules.way.capitalize(), len(self._seeds)
        print(f"{self._robot.file.name}: {way} for {self._players}, in each seat. Decks: {decks}")
        if self._rules.team:
            self._play_with_partners()
        else:
            self._climb()

    def _climb(self) -> None:
        """A rung is reached by doing on average what a bout asks, there and on every one below."""
        print("A margin is your bot's lead in points per deal ± one standard error.\n")
        print(f"Rung  {'Animal':8}{'Margin':>16}{'Needs':>7}")
        reached = 0
        for rung, (kind, animal) in enumerate(ANIMALS.items(), start=1):
            margins = self._over_decks(animal.name, partial(self._result, kind))
            needs = animal.stars_from[0] / GAMES_IN_A_BOUT
            is_enough = mean(margins) >= needs
            row = f"{rung:4}  {animal.name:8}{margin_text(margins):>16}{needs:+7.1f}"
            print(row + ("  passed" if is_enough else ""), flush=True)
            if is_enough and reached == rung - 1:
                reached = rung
        names = ["none yet", *(f"the {animal.name}" for animal in ANIMALS.values())]
        print(f"\nRung reached: {reached} of {len(ANIMALS)}, {names[reached]}")

    def _play_with_partners(self) -> None:
        """In Team every animal plays as one of the three levels, so three partners are enough."""
        print("A margin is what the team gains with your bot in place of one of its animals,")
        print("± one standard error. Team has stars, and no rungs.\n")
        print(f"{'Partner':16}{'Margin':>16}{'Total':>8}{'Stars':>7}")
        for level, kind in LEVELS.items():
            name = f"{ANIMALS[kind].name} ({level})"
            totals = self._over_decks(name, partial(self._result, level))
            usual = self._over_decks(f"{name} alone", partial(self._total_without_robot, level))
            margins = [total - without for total, without in zip(totals, usual, strict=True)]
            stars = stars_for(int(mean(totals)), self._players)
            print(f"{name:16}{margin_text(margins):>16}{mean(totals):8.1f}{stars:7}", flush=True)

    def _result(self, kind: str, seed: str) -> float:
        robot = partial(self._robots_card, kind, seed)
        return mean_over_seats(seed, self._rules, robot, bot(kind), self._players)

    def _total_without_robot(self, level: str, seed: str) -> float:
        return sum(scores_on_deck(seed, self._rules, [bot(level)] * self._players))

    def _robots_card(self, kind: str, seed: str, view: View, luck: int) -> Card:
        """If the bot fails, its error gains a link in which a person holds its cards."""
        try:
            return self._robot.choose(view, luck)
        except BotError as error:
            seats = tuple(HUMAN if seat == view.seat else kind for seat in range(view.players))
            game = Record(seed, seats, ("",) * view.players, view.rules, 1, view.dealer, view.laid)
            error.report += "\nTo see that position, run `poker-drunkard play` and open\n"
            error.report += address_on(DEFAULT_PORT) + game.to_link()
            raise

    def _over_decks(self, label: str, result: Callable[[str], float]) -> list[float]:
        """Get a result for each deck, behind a progress bar."""
        results, bar = list[float](), ""
        try:
            for done, seed in enumerate(self._seeds):
                filled = "#" * (BAR_WIDTH * done // len(self._seeds))
                bar = f"{label} [{filled:{BAR_WIDTH}}] {done}/{len(self._seeds)}"
                print(bar, end="\r", file=sys.stderr, flush=True)
                results.append(result(seed))
        finally:
            print(" " * len(bar), end="\r", file=sys.stderr, flush=True)
        return results


def deck_seeds(seed: str, count: int) -> list[str]:
    """Whatever the text, these are seeds that a link can hold."""
    return [sha256(f"{seed!r}/{number}".encode()).hexdigest()[:10] for number in range(count)]
