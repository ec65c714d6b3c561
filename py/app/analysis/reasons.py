"""Why one card is better than another, as facts that its player can check."""

from typing import NamedTuple

from app.analysis import facts
from app.analysis.appraisal import Advice, Appraisal, most_appealing
from app.analysis.facts import Fact
from app.analysis.finishes import Cards, best_finish, builds_later, finishes, is_building, of_rank
from app.analysis.ideas import RUNS_AND_FLUSHES, Idea, breaks_more, missed_idea
from bots.endgame import EXACT_TRICKS
from engine.cards import Card
from engine.rules import TRICK_SIZE, TRICKS_PER_DEAL
from engine.scoring import score
from engine.view import Trick, View
from engine.work import Work


class Worse(NamedTuple):
    card: Card
    loss: int
    fact: Fact
    idea: Idea | None
    """The one that it goes against."""


class Reason(NamedTuple):
    advice: Advice
    does: Fact
    keeps: Fact | None
    worse: Worse | None
    """None if every card is as good as the one advised."""


def explain(view: View, laid: Card | None = None) -> Work[Reason]:
    """A best card against a worse. The card laid is one of them, or else the most tempting is."""
    appraisal = Appraisal(view)
    advice = yield from appraisal.advice()
    if laid in advice.best:
        advice = advice._replace(card=laid)
    card, others = advice.card, [held for held in view.hand if held not in advice.best]
    if not others:
        return Reason(advice, _what_it_does(view, card, None), _what_it_keeps(view, card), None)

    other = laid if laid in others else (yield from most_appealing(view, others))
    loss = yield from appraisal.loss(advice, other)
    fact = (
        _fault_in_this_trick(view, card, other)
        or (yield from _fault_in_line(view, advice, other))
        or _fault_in_hand(view, card, other)
        or _what_it_does(view, other, None)
    )
    worse = Worse(other, loss, fact, missed_idea(view, card, other))
    return Reason(advice, _what_it_does(view, card, other), _what_it_keeps(view, card), worse)


def _what_it_does(view: View, card: Card, other: Card | None) -> Fact:
    finish, now = best_finish(view, card), score(view.table, view.rules).points
    if is_building(view) and finish.points > now:
        return facts.Makes(card, finish.cards, finish.combination)
    if is_building(view):
        return facts.AddsNothing(card, all(best_finish(view, c).points == now for c in view.hand))
    if of_rank(view.table, card.rank):
        is_forced = all(of_rank(view.table, held.rank) for held in view.hand)
        return facts.Gives(card, score((*view.table, card), view.rules).combination, is_forced)
    if other and len(view.table) == TRICK_SIZE - 2:
        threat = best_finish(view, other).combination
        still_open = {each.combination for each in finishes(view, card)}
        if threat in RUNS_AND_FLUSHES - still_open and threat.value > finish.points:
            return facts.RulesOut(card, threat)
    return facts.MatchedBy(card, of_rank(view.unseen, card.rank))


def _what_it_keeps(view: View, card: Card) -> Fact | None:
    """The longest set for a later trick or, failing that, the cards that are safe to spoil with."""
    spent = {card, *(best_finish(view, card).cards if is_building(view) else ())}
    kept = [held for held in view.hand if held not in spent]
    longest: Cards = max((of_rank(kept, held.rank) for held in kept), key=len, default=())
    if len(longest) > 1 and builds_later(view):
        return facts.KeepsSet(longest)
    safe = tuple([held for held in kept if not of_rank(view.unseen, held.rank)])
    return facts.KeepsSafe(safe[:3]) if safe and _spoils_later(view) else None


def _fault_in_this_trick(view: View, card: Card, other: Card) -> Fact | None:
    ours, theirs = best_finish(view, card), best_finish(view, other)
    if (ours.points - theirs.points) * (1 if is_building(view) else -1) <= 0:
        return None
    if theirs.cards and not is_building(view):
        return facts.Allows(other, theirs.cards, theirs.combination, view.players == 2)
    return _what_it_does(view, other, None)


def _fault_in_line(view: View, advice: Advice, other: Card) -> Work[Fact | None]:
    """The first trick that goes worse. Later ones are compared only where they can be solved."""
    if view.players > 2:
        return None
    tricks = EXACT_TRICKS if advice.is_exact else 1
    better = yield from best_line(view, advice.card, tricks)
    worse = yield from best_line(view, other, tricks)
    for number, (good, bad) in enumerate(zip(better, worse, strict=True)):
        is_own, change = bad.taker == view.seat, bad.score.points - good.score.points
        if (change if is_own else -change) < 0:
            return facts.LeadsTo(other, bad, good.score.combination, number > 0, is_own)
    return None


def _fault_in_hand(view: View, card: Card, other: Card) -> Fact | None:
    """What the other card takes from the hand or gives to the others, that the best does not."""
    held, unseen = of_rank(view.hand, other.rank), of_rank(view.unseen, other.rank)
    if other.rank == card.rank:
        return None
    if breaks_more(view, card, other):
        return facts.Breaks(other, held)
    is_harder_to_match = len(of_rank(view.unseen, card.rank)) < len(unseen)
    if is_harder_to_match and not is_building(view) and not of_rank(view.table, other.rank):
        return facts.MatchedBy(other, unseen)
    if len(held) > 1 and builds_later(view):
        return facts.Breaks(other, held)
    if not unseen and _spoils_later(view):
        return facts.SpendsSafe(other)
    return facts.Frees(other, unseen) if unseen and len(held) == 1 and builds_later(view) else None


def _spoils_later(view: View) -> bool:
    later_tricks = range(len(view.tricks) + 1, TRICKS_PER_DEAL)
    return any(view.seat_taking(trick) != view.seat for trick in later_tricks)


def opponents_view(view: View, card: Card) -> View:
    """What the other player sees once this card is laid."""
    table, tricks = view.table_and_tricks_after(card)
    return View(view.players, view.dealer, view.rules, table, tricks, 1 - view.seat, view.unseen)


def best_line(view: View, card: Card, tricks: int) -> Work[tuple[Trick, ...]]:
    """So many tricks, from the one in which this card is laid. The deal's end may come sooner."""
    first, view = len(view.tricks), opponents_view(view, card)
    while len(view.tricks) < first + tricks and not view.is_over:
        view = opponents_view(view, (yield from Appraisal(view).advice()).card)
    return view.tricks[first:]
