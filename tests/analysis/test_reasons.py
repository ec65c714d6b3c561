from random import Random
from typing import get_args

import pytest

from app.analysis import facts, wording
from app.analysis.ideas import RUNS_AND_FLUSHES, Idea
from app.analysis.reasons import explain
from app.text.language import translator
from app.text.phrases import Pictured
from bots import choose_card
from bots.solver import Solver
from engine import Record, Rules
from engine.scoring import Combination
from engine.work import finish
from tests.analysis import brute_force
from tests.games import cards, lay, random_deal, rigged_deal, with_secrets_shuffled

DUEL = "#way=choice&seats=human-hard&deals=1"


def reason_at(link):
    deal = Record.from_link(link).replay().deal
    return finish(explain(deal.view(deal.turn)))


def positions(players, count):
    """Under each set of house rules. With two players most are late, where a search is quick."""
    for seed in range(count):
        rng = Random(f"{players}/{seed}")
        first = 40 if players == 2 and seed % 5 else 0
        rules = Rules(True, rng.random() < 0.5, rng.random() < 0.5)
        deal = random_deal(rng, players, rules, rng.randrange(first, 50))
        yield deal.view(deal.turn)


def check_idea(idea, view, best, worse):
    ours, theirs = brute_force.most(view, best), brute_force.most(view, worse)
    building, same_rank = view.taker == view.seat, brute_force.same_rank
    out = (*view.table, *view.unseen)
    others_cards = [card for card in view.table if card not in view.laid_by(view.seat)]
    return {
        None: True,
        Idea.BUILD: building and ours > theirs,
        Idea.BORROW: same_rank(others_cards, best) and not same_rank(others_cards, worse),
        Idea.UNMATCHED: not building and len(same_rank(out, best)) < len(same_rank(out, worse)),
        Idea.KEEP_SETS: not building
        and len(same_rank(view.hand, worse)) > len(same_rank(view.hand, best))
        and view.seat in brute_force.later_takers(view),
        Idea.RUNS: Combination(ours if building else theirs) in RUNS_AND_FLUSHES,
        Idea.LOOK_AHEAD: len(view.tricks) < 9 and (ours <= theirs if building else ours >= theirs),
    }[idea]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_fact_and_every_idea_is_true(players):
    kinds, ideas = set(), set()
    for number, view in enumerate(positions(players, 1000)):
        laid = view.hand[number % len(view.hand)] if number % 2 else None
        advice, does, keeps, worse = finish(explain(view, laid))
        assert does.card == advice.card in advice.best
        assert keeps is None or advice.card not in keeps.cards
        assert (worse is None) == (advice.best == view.hand)
        if worse:
            assert (worse.loss > 0, worse.fact.card) == (True, worse.card)
            assert worse.card in view.hand
            assert laid in (None, worse.card, *advice.best)
            assert check_idea(worse.idea, view, advice.card, worse.card), (worse, view)
            ideas.add(worse.idea)
        for fact in filter(None, (does, keeps, worse and worse.fact)):
            assert brute_force.is_true(fact, view), (fact, view)
            kinds.add(type(fact))
    assert kinds >= {*get_args(facts.Fact)} - ({facts.LeadsTo} if players > 2 else set())
    assert ideas >= {*Idea}


def test_a_card_is_called_worse_only_by_what_it_really_costs():
    for view in positions(2, 80):
        reason = finish(explain(view))
        if len(view.hand) <= 5:
            margins = brute_force.exact_margins(view)
        else:
            solver = Solver(view)
            margins = {card: finish(solver.margin_after(card)) for card in view.hand}
        best = max(margins.values())
        assert reason.advice.best == tuple(card for card in view.hand if margins[card] == best)
        assert reason.worse is None or reason.worse.loss == best - margins[reason.worse.card]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_reason_pictures_its_card_and_owns_up_to_an_estimate(language):
    translator.speak(language)
    for players in (2, 3):
        for view in positions(players, 100):
            reason = finish(explain(view))
            pictures = [p.card for p in wording.merits(reason).parts if isinstance(p, Pictured)]
            assert pictures[0] == reason.advice.card
            is_hedged = any(word in wording.comparison(reason) for word in ("about", "римерно"))
            assert is_hedged == (not reason.advice.is_exact)


@pytest.mark.parametrize("players", [3, 4])
def test_the_advice_is_hards_card_whatever_the_hidden_cards(players):
    for seed in range(40):
        rng = Random(seed)
        deal = random_deal(rng, players, cards_laid=seed)
        view = deal.view(deal.turn)
        reason = finish(explain(view))
        other = with_secrets_shuffled(deal, deal.turn, rng)
        assert finish(explain(other.view(deal.turn))) == reason
        assert choose_card(view, "hard", seed) in reason.advice.best


def test_cards_that_are_all_as_good_are_said_to_be():
    reason = reason_at(DUEL + "&dealer=0&seed=q22&moves=TvQmRMKNZOwoxSzWqFJIVyXGUtEsculHnPkipjABa")
    assert (len(reason.advice.best), wording.comparison(reason)) == (6, "Any card is as good here.")


def test_the_last_trick_speaks_of_no_later_one():
    moves = "ogheiNbMjPKfItJwsyWzRLHZFQCTxSmGlOnUYVcXrapkqu"
    reason = reason_at(f"{DUEL}&dealer=1&seed=q23&moves={moves}")
    assert reason.keeps is None
    assert "later" not in wording.merits(reason) + wording.comparison(reason)


def test_a_straight_that_was_never_possible_is_not_ruled_out():
    reason = reason_at(DUEL + "&dealer=1&seed=q1021&moves=sIvquARDJCeKGprQLiZbPHNhMlBmonfTStkWgc")
    assert "straight" not in wording.merits(reason) + wording.comparison(reason)


def test_a_reason_names_the_cards():
    deal = lay(rigged_deal("7H 7S 7C", "7D 9C 9D 9H 9S"), "7H")
    reason = finish(explain(deal.view(1), *cards("7D")))
    assert wording.comparison(reason).endswith(
        "seven of diamonds lets the opponent lay seven of clubs seven of spades "
        "for four of a kind (+30)."
    )
