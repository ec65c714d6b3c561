"""Learn the weights that `bots.judge` reads, by playing: `learn_weights PLAYERS`.

Learners pick cards at random, the likelier the higher their merit. After each batch of deals,
the weights move towards the cards that were followed by a better margin than usual (the
REINFORCE rule, with Adam's step sizes). The other seats are taken by easy and medium.
"""

import json
import math
import sys
from collections import defaultdict
from random import Random
from typing import NamedTuple

from bots import choose_card
from bots.data import data_file
from bots.traits import WHOLE, Situation, Trait, Traits
from engine import Card, Deal, Rules
from engine.cards import DECK
from engine.rules import CARDS_PER_DEAL, TRICK_SIZE
from engine.view import View

BATCHES = 900
DEALS_PER_BATCH = 100
FIRST_STEP = 0.06
LEARNER = "learner"
STYLES = (LEARNER,) * 6 + ("medium",) * 3 + ("easy",)
TRICK_DISCOUNT = 0.9
"""Distant tricks say little about a card, and counting them for less steadies the learning."""


class Decision(NamedTuple):
    view: View
    options: list[Traits]
    chances: list[float]
    chosen: int


class Learner:
    def __init__(self, players: int) -> None:
        self.players = players
        self.rng = Random(f"learn/{players}")
        self.weights: defaultdict[Trait, float] = defaultdict(float)
        for place in range(TRICK_SIZE):
            building = (TRICK_SIZE - 1 - place) % players == 0
            self.weights["prospect", place] = 5 if building else -5
        self.usual_margin = [0.0] * CARDS_PER_DEAL
        self.mean_slope: defaultdict[Trait, float] = defaultdict(float)
        self.mean_square: defaultdict[Trait, float] = defaultdict(float)

    def play_deal(self) -> tuple[Deal, list[Decision]]:
        styles = [LEARNER, *self.rng.choices(STYLES, k=self.players - 1)]
        deck: list[Card] = self.rng.sample(DECK, len(DECK))
        dealer = self.rng.randrange(self.players)
        deal = Deal.from_deck(deck, self.players, dealer, Rules(choose_cards=True))
        decisions = []
        while not deal.is_over:
            view = deal.view(deal.turn)
            if styles[view.seat] == LEARNER:
                decisions.append(self.decide(view))
                deal = deal.play(view.hand[decisions[-1].chosen])
            else:
                deal = deal.play(choose_card(view, styles[view.seat], self.rng.getrandbits(32)))
        return deal, decisions

    def decide(self, view: View) -> Decision:
        options = list(map(Situation(view).traits, view.hand))
        merits = [sum([self.weights[t] * n for t, n in o.items()]) / WHOLE for o in options]
        best = max(merits)
        odds = [math.exp(merit - best) for merit in merits]
        total = sum(odds)
        [chosen] = self.rng.choices(range(len(odds)), odds)
        return Decision(view, options, [share / total for share in odds], chosen)

    def surprise(self, view: View, deal: Deal) -> float:
        """How much better than usual the rest of the deal went for the seat that decided."""
        margin = 0.0
        for trick in reversed(deal.tricks[len(view.tricks) :]):
            share = 1 if trick.taker == view.seat else -1 / (self.players - 1)
            margin = share * trick.score.points + TRICK_DISCOUNT * margin
        surprise = margin - self.usual_margin[view.cards_laid]
        self.usual_margin[view.cards_laid] += surprise / 200
        return surprise

    def learn_batch(self, number: int) -> None:
        slopes: defaultdict[Trait, float] = defaultdict(float)
        for _ in range(DEALS_PER_BATCH):
            deal, decisions = self.play_deal()
            for view, options, chances, chosen in decisions:
                surprise = self.surprise(view, deal)
                for option, traits in enumerate(options):
                    pull = surprise * ((option == chosen) - chances[option]) / WHOLE
                    if abs(pull) > 1e-5:
                        for trait, amount in traits.items():
                            slopes[trait] += pull * amount

        step = FIRST_STEP * (1 - number / BATCHES)
        for trait in self.weights:
            self.mean_slope[trait] += (slopes[trait] - self.mean_slope[trait]) / 5
            self.mean_square[trait] += (slopes[trait] ** 2 - self.mean_square[trait]) / 50
            # The 5 keeps a rare trait from being thrown about by a few lucky deals.
            spread = math.sqrt(self.mean_square[trait]) + 5
            self.weights[trait] += step * self.mean_slope[trait] / spread

    def save(self) -> None:
        rows = [[*trait, round(100 * weight)] for trait, weight in sorted(self.weights.items())]
        text = ",\n".join(json.dumps(row) for row in rows if row[-1])
        data_file(self.players).write_text(f"[\n{text}\n]\n")


def main() -> None:
    learner = Learner(players=int(sys.argv[1]))
    for number in range(BATCHES):
        learner.learn_batch(number)
        if (number + 1) % 50 == 0:
            learner.save()
            print(f"{(number + 1) * DEALS_PER_BATCH:,} deals played", flush=True)


if __name__ == "__main__":
    main()
