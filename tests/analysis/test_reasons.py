from random import Random

import pytest

from app.analysis.ideas import Idea
from app.analysis.reasons import explain
from app.analysis.verdicts import Decision, costliest_idea, judge
from bots import choose_card
from bots.solver import Solver
from engine import Record
from engine.work import finish
from tests.analysis.brute_force import exact_margins
from tests.analysis.test_sentences import positions, spelt
from tests.games import random_deal, with_secrets_shuffled

DUEL = "#way=choice&seats=human-hard&deals=1"


def text_at(link):
    deal = Record.from_link(link).replay().deal
    return spelt(finish(explain(deal.view(deal.turn))))


def test_a_card_is_called_worse_only_by_what_it_really_costs():
    for deal, laid in positions(2, 60):
        view = deal.view(deal.turn)
        reason, solver = finish(explain(view, laid)), Solver(view)
        if len(view.hand) <= 5:
            margins = exact_margins(view)
        else:
            margins = {card: finish(solver.margin_after(card)) for card in view.hand}
        best = max(margins.values())
        assert reason.advice.best == tuple(card for card in view.hand if margins[card] == best)
        if reason.contrast and reason.advice.is_exact:
            assert reason.contrast.loss == best - margins[reason.contrast.card]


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


def test_a_card_is_a_mistake_only_where_a_reason_is_given():
    close = 0
    for deal, laid in positions(3, 200):
        if laid and laid not in (verdict := finish(judge(Decision(deal, laid)))).advice.best:
            is_close = "it is close" in spelt(finish(explain(deal.view(deal.turn), laid)))
            assert (verdict.loss == 0) == is_close
            close += is_close
    assert close


def test_one_mistake_is_not_a_habit():
    verdicts = (finish(judge(Decision(deal, laid))) for deal, laid in positions(3, 200) if laid)
    by_idea = {verdict.idea: verdict for verdict in verdicts if verdict.idea}
    assert costliest_idea(by_idea.values(), least=2) is None
    assert costliest_idea([*by_idea.values(), by_idea[Idea.UNMATCHED]], least=2) is Idea.UNMATCHED
    assert costliest_idea([by_idea[Idea.BUILD]] * 2) is None, "it gains nothing with three"


def test_cards_that_are_all_as_good_are_said_to_be():
    moves = "TvQmRMKNZOwoxSzWqFJIVyXGUtEsculHnPkipjABa"
    assert text_at(f"{DUEL}&dealer=0&seed=q22&moves={moves}") == "Any card will do."


def test_the_last_trick_speaks_of_no_later_one():
    moves = "ogheiNbMjPKfItJwsyWzRLHZFQCTxSmGlOnUYVcXrapkqu"
    assert "later" not in text_at(f"{DUEL}&dealer=1&seed=q23&moves={moves}")


def test_a_straight_that_was_never_possible_is_not_spoken_of():
    moves = "sIvquARDJCeKGprQLiZbPHNhMlBmonfTStkWgc"
    assert "straight" not in text_at(f"{DUEL}&dealer=1&seed=q1021&moves={moves}")
