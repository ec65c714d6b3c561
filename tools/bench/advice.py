"""What each lesson's advice is worth, and how well the coach guesses the cost of a card."""

from collections import defaultdict
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from random import Random

from app.analysis.appraisal import cost_of
from app.analysis.finishes import (
    RUNS_AND_FLUSHES,
    Cards,
    best_finish,
    finishes,
    is_building,
    matches,
    of_rank,
)
from app.analysis.ideas import Idea
from bots import judge
from bots.solver import Solver
from engine import Card, Deal, Rules, score
from engine.rules import PLAYER_COUNTS, TRICK_SIZE, TRICKS_PER_DEAL
from engine.scoring import margin_of
from engine.shuffle import shuffled_deck
from engine.view import View
from engine.work import finish
from poker_drunkard.trials import bot, margin_text, mean_over_seats

_MOST_COST = 5


def pupil(view: View, ideas: Collection[Idea], seed: int) -> Card:
    """A player who does what these lessons say, and otherwise lays a card at random."""

    def merit(card: Card) -> tuple[int, ...]:
        if is_building(view):
            return (_points_seen(view, card, ideas),)
        opens_run = Idea.RUNS in ideas and best_finish(view, card).combination in RUNS_AND_FLUSHES
        gives = Idea.UNMATCHED in ideas and bool(of_rank(view.table, card.rank))
        risk = matches(view, card) * (Idea.UNMATCHED in ideas)
        spent = len(of_rank(view.hand, card.rank)) * (
            Idea.KEEP_SETS in ideas and builds_later(view)
        )
        return -opens_run, -gives, -risk - spent * (view.players == 2), -spent

    cards = list(view.hand)
    if view.players == 2 and len(view.tricks) == TRICKS_PER_DEAL - 2:
        cards = _counted(view, both_tricks=Idea.LOOK_AHEAD in ideas)
    best = max(map(merit, cards))
    return Random(seed).choice([card for card in cards if merit(card) == best])


def builds_later(view: View) -> bool:
    later_tricks = range(len(view.tricks) + 1, TRICKS_PER_DEAL)
    return any(view.seat_taking(trick) == view.seat for trick in later_tricks)


def _points_seen(view: View, card: Card, ideas: Collection[Idea]) -> int:
    """What a builder thinks that a card brings, who may overlook the others' cards or the next."""
    if Idea.BUILD not in ideas:
        return score((*view.table, card), view.rules).points
    if Idea.BORROW in ideas:
        return best_finish(view, card).points
    own = [laid for laid in view.table if laid in view.laid_by(view.seat)]
    return max(score((*own, card, *ending.cards)).points for ending in finishes(view, card))


def _counted(view: View, both_tricks: bool) -> list[Card]:
    """Either way the ninth trick is counted without fault, so only the looking ahead differs."""
    if both_tricks:
        return finish(Solver(view).best_cards())[1]
    margins = {
        card: _margin_in_trick(view.rules, view.hand, view.unseen, view.table, card)
        for card in view.hand
    }
    return [card for card in view.hand if margins[card] == max(margins.values())]


@lru_cache(maxsize=10_000)
def _margin_in_trick(rules: Rules, ours: Cards, theirs: Cards, table: Cards, card: Card) -> int:
    ours, table = tuple([held for held in ours if held != card]), tuple(sorted((*table, card)))
    if len(table) == TRICK_SIZE:
        return score(table, rules).points
    return -max(_margin_in_trick(rules, theirs, ours, table, reply) for reply in theirs)


def _new_deal(players: int, seed: str) -> Deal:
    return Deal.from_deck(shuffled_deck(seed, 0), players, 0, Rules(choose_cards=True))


def margin_over_medium(ideas: Collection[Idea], players: int, seed: str) -> float:
    def taught(view: View, luck: int) -> Card:
        return pupil(view, ideas, luck)

    return mean_over_seats(seed, Rules(choose_cards=True), taught, bot("medium"), players)


def costs_in_play(players: int, seed: str) -> list[tuple[int, float]]:
    """For some random cards: the coach's estimate, and the cost when hard plays the deal out."""

    def played_out(deal: Deal, seat: int) -> float:
        while not deal.is_over:
            deal = deal.play(judge.best_cards(deal.view(deal.turn))[0])
        return margin_of(deal.scores, seat)

    deal, rng, costs = _new_deal(players, seed), Random(seed), []
    while not deal.is_over:
        merits = judge.merits(deal.view(deal.turn))
        best, other = max(merits, key=merits.__getitem__), rng.choice(list(merits))
        if other != best and rng.random() < 0.2:
            good, bad = (played_out(deal.play(card), deal.turn) for card in (best, other))
            costs.append((min(cost_of(merits[best] - merits[other]), _MOST_COST), good - bad))
        deal = deal.play(best)
    return costs


def _cell(values: list[float]) -> str:
    return margin_text(values).rjust(16)


def report(decks: int) -> None:
    seeds = [f"advice{number}" for number in range(decks)]
    print(f"\nPoints a deal that each lesson adds against medium, on {decks} decks")
    with ProcessPoolExecutor() as pool:

        def margins(ideas: Collection[Idea], players: int) -> list[float]:
            return list(pool.map(partial(margin_over_medium, ideas, players), seeds))

        taught = {players: margins({*Idea}, players) for players in PLAYER_COUNTS}
        for idea in Idea:
            pairs = (zip(taught[n], margins({*Idea} - {idea}, n), strict=True) for n in taught)
            cells = (_cell([whole - less for whole, less in each]) for each in pairs)
            print(idea.ljust(20) + "".join(cells), flush=True)
        print("all, over medium".ljust(20) + "".join(map(_cell, taught.values())))

        print(f"\nWhat a card cost in play, by the coach's estimate from 0 to {_MOST_COST} or more")
        for players in PLAYER_COUNTS[1:]:
            found = defaultdict(list)
            for costs in pool.map(partial(costs_in_play, players), seeds):
                for estimate, cost in costs:
                    found[estimate].append(cost)
            print(f"{players} players" + "".join(_cell(found[n]) for n in sorted(found)))
