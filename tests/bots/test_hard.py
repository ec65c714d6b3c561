import gzip
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from bots import endgame
from bots.data import data_file
from bots.points import ONE_SUIT, common_suit, points_by_key, ranks_key
from bots.rank_margins import RANK_MARGINS, TAKER, TOTALS
from bots.solver import Solver
from bots.traits import Situation
from engine import Deal, Rules, score
from engine.cards import DECK, RANKS
from engine.work import finish
from tests.bots.cards_chosen import cards_chosen
from tests.games import any_rules, cards, lay, random_deal, rigged_deal, rngs
from tests.sweeps import few_of
from tools import solve_ranks
from tools.site.python import run_in_pyodide

POINTS_BY_COUNTS = {(2,): 5, (2, 2): 7, (3,): 10, (2, 3): 25, (4,): 30, (): 0}


def without(items, item):
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def plain_search(points, afterwards=None):
    """Minimax with no pruning: the mover's margin, to the end or to `afterwards` a trick."""

    @cache
    def margin(ours, theirs, table):
        return max(after(card, ours, theirs, table) for card in set(ours))

    def after(card, ours, theirs, table):
        ours, table = without(ours, card), tuple(sorted((*table, card)))
        if len(table) < 5:
            return -margin(theirs, ours, table)
        if len(ours) + len(theirs) == 2:
            return points(table)
        return points(table) - (
            afterwards(theirs, ours) if afterwards else margin(theirs, ours, ())
        )

    return margin, after


@cache
def rank_points(ranks):
    return POINTS_BY_COUNTS[tuple(sorted(n for n in map(ranks.count, set(ranks)) if n > 1))]


def looked_up(takers, spoilers):
    finish(RANK_MARGINS.load())
    return RANK_MARGINS.margin(sorted(TAKER * takers.count(r) + spoilers.count(r) for r in RANKS))


def ranks_in_hand(deal):
    view = deal.view(deal.turn)
    return tuple(card.rank for card in view.hand), tuple(card.rank for card in view.unseen)


@given(any_rules, rngs)
def test_the_points_by_key_agrees_with_the_engine(rules, rng):
    for deck in (DECK, DECK[::4], DECK[-20:], DECK[:16] + DECK[-4:]):
        for size in (0, 2, 4, 5, 5, 5):
            trick = rng.sample(deck, size)
            key = ranks_key(trick) + ONE_SUIT * (size == 5 and common_suit(trick) is not None)
            assert points_by_key(rules)[key] == score(trick, rules).points


@pytest.mark.parametrize(("tricks_left", "samples"), few_of([(1, 40), (2, 20), (3, 3)], 2))
def test_the_rank_margins_is_derived_again_by_plain_search(tricks_left, samples):
    margin, _ = plain_search(rank_points)
    for seed in range(samples):
        hands = ranks_in_hand(random_deal(Random(seed), cards_laid=50 - 5 * tricks_left))
        assert looked_up(*hands) == margin(*hands, ())


@pytest.mark.parametrize("trick", few_of(range(7), 2))
def test_each_early_trick_of_the_rank_margins_follows_from_the_next(trick):
    margin, _ = plain_search(rank_points, afterwards=looked_up)
    hands = ranks_in_hand(random_deal(Random(trick), cards_laid=5 * trick))
    assert looked_up(*hands) == margin(*hands, ())


def test_the_tool_makes_the_committed_table():
    finish(RANK_MARGINS.load())
    later = {}
    for total in reversed(TOTALS[-2:]):
        margins = {p: solve_ranks.solve(p, later) for p in solve_ranks.positions(total)}
        assert margins == {position: RANK_MARGINS.margin(position) for position in margins}
        later = {sum(map(solve_ranks.KEY.get, p)): margin for p, margin in margins.items()}


def test_the_tables_fit_their_budget():
    assert sum(len(gzip.compress(data_file(n).read_bytes())) for n in (2, 3, 4)) <= 250_000


@pytest.mark.parametrize("cards_laid", few_of(range(49, 34, -1), 11))
def test_with_three_tricks_left_every_margin_is_exact(cards_laid):
    """The last cards are often of few ranks or few suits, so runs and flushes are near."""
    rng = Random(cards_laid)
    rules = Rules(True, rng.random() < 0.5, rng.random() < 0.5)
    crowded = rng.choice([DECK, DECK[:16] + DECK[-8:], DECK[-24:], DECK[::2]])
    last = rng.sample(crowded, 17)
    deck = [card for card in DECK if card not in last] + last
    deal = Deal.from_deck(deck, 2, 0, rules)
    for card in deck[:cards_laid]:
        deal = deal.play(card)
    view = deal.view(deal.turn)
    _, after = plain_search(cache(lambda table: score(table, rules).points))
    margins = {card: after(card, view.hand, view.unseen, view.table) for card in view.hand}
    best = max(margins.values())
    assert finish(Solver(view).best_cards()) == (best, [c for c in view.hand if margins[c] == best])
    assert {card: finish(Solver(view).margin_after(card)) for card in view.hand} == margins


def test_a_search_that_was_cut_short_or_reused_changes_no_answer():
    deal = random_deal(Random(5), cards_laid=35)
    views = []
    while not deal.is_over:
        views.append(deal.view(deal.turn))
        deal = deal.play(deal.legal_cards()[0])
    fresh = []
    for view in views:
        endgame._endgame.cache_clear()
        fresh.append(finish(Solver(view).best_cards()))
    endgame._endgame.cache_clear()
    assert len(list(islice(Solver(views[0]).best_cards(), 200))) == 200
    assert [finish(Solver(view).best_cards()) for view in views] == fresh


@pytest.mark.parametrize("cards_laid", [22, 26, 30, 31, 33, 34])
def test_pruning_changes_no_estimate(cards_laid):
    def afterwards(*hands):
        return looked_up(*([card.rank for card in hand] for hand in hands))

    deal = random_deal(Random(cards_laid), cards_laid=cards_laid)
    view, solver = deal.view(deal.turn), Solver(deal.view(deal.turn))
    _, after = plain_search(lambda table: score(table).points, cache(afterwards))
    margins = {card: after(card, view.hand, view.unseen, view.table) for card in view.hand}
    best = max(margins.values())
    assert finish(solver.best_cards()) == (best, [c for c in view.hand if margins[c] == best])
    assert {card: finish(solver.margin_after(card)) for card in view.hand} == margins


@pytest.mark.parametrize(
    ("table", "rule"),
    [("2C 3D 4H 5S", "ace_high_only"), ("10C JD QH KS", "any_suit_royal")],
)
def test_hard_honours_the_house_rules(table, rule):
    first, second = " ".join(table.split()[::2]), " ".join(table.split()[1::2])
    [ace], results = cards("AC"), []
    for rules in (Rules(True), Rules(True, **{rule: True})):
        view = lay(rigged_deal(f"{first} {ace}", second, rules), table).view(0)
        results.append(
            (finish(Solver(view).margin_after(ace)), Situation(view).prospect(ace) // 100)
        )
    change = {"ace_high_only": -15, "any_suit_royal": 35}[rule]
    assert [on - off for off, on in zip(*results, strict=True)] == [change, change]


@pytest.mark.built
def test_the_bots_choose_the_same_cards_on_pyodide():
    assert run_in_pyodide(Path("tests/bots/cards_chosen.py")).strip() == cards_chosen()
