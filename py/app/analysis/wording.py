"""A reason's facts as sentences, with the cards pictured. They suit any seat's decision."""

from collections.abc import Iterable

from app.analysis import facts
from app.analysis.facts import Fact
from app.analysis.ideas import Idea
from app.analysis.reasons import Reason
from app.text import cards as words
from app.text.language import N_, _
from app.text.phrases import fill, joined
from engine.cards import Card
from engine.scoring import Combination

HABITS = {
    Idea.BUILD: N_("Building less than the hand could make"),
    Idea.BORROW: N_("Passing over a card that an opponent has laid"),
    Idea.UNMATCHED: N_("Spoiling with a rank that is easy to match"),
    Idea.KEEP_SETS: N_("Breaking up a pair or three to spoil"),
    Idea.RUNS: N_("Overlooking a straight or a flush"),
    Idea.LOOK_AHEAD: N_("Playing for this trick alone"),
}
_LEADS_TO = {
    (True, False): N_("{card} weakens this trick: {cards} scores {points}, not {instead}."),
    (True, True): N_("{card} weakens a later trick: {cards} scores {points}, not {instead}."),
    (False, False): N_("{card} lets the opponent take {points}, not {instead}: {cards}."),
    (False, True): N_("{card} lets the opponent take {points} later, not {instead}: {cards}."),
}
"""By whether the trick is the player's own, and whether it is a later one."""


def merits(reason: Reason) -> str:
    """What the best card does, and what it keeps."""
    return joined([_said(fact) for fact in (reason.does, reason.keeps) if fact], " ")


def comparison(reason: Reason) -> str:
    """What another card would cost, and why; or that none would."""
    worse, is_exact = reason.worse, reason.advice.is_exact
    if worse is None:
        return _("Any card is as good here.") if is_exact else _("Any card is about as good here.")
    text = _("Worse by {n}: {fault}") if is_exact else _("Worse by about {n}: {fault}")
    return fill(text, n=str(worse.loss), fault=_said(worse.fact, is_fault=True))


def pictured(cards: Iterable[Card]) -> str:
    return joined(map(words.pictured, cards), " ")


def _said(fact: Fact, is_fault: bool = False) -> str:
    match fact:
        case facts.Makes(card, (), made):
            return _filled(_("{card} makes {combination} (+{points})."), card, (), made)
        case facts.Makes(card, followers, made):
            text = _("{card}, with {cards} to follow, makes sure of {combination} (+{points}).")
            return _filled(text, card, followers, made)
        case facts.AddsNothing(card, is_forced=True):
            return _filled(_("{card} adds no points, and no other card is sure to."), card)
        case facts.AddsNothing(card):
            return _filled(_("{card} adds no points."), card)
        case facts.Allows(card, replies, made, is_certain=True):
            text = _("{card} lets the opponent lay {cards} for {combination} (+{points}).")
            return _filled(text, card, replies, made)
        case facts.Allows(card, replies, made):
            text = _("{card} gives away {combination} (+{points}) if the taker holds {cards}.")
            return _filled(text, card, replies, made)
        case facts.Gives(card, made, is_forced=True):
            text = _("{card} gives away {combination} (+{points}), but every card gives something.")
            return _filled(text, card, (), made)
        case facts.Gives(card, made):
            return _filled(_("{card} gives away {combination} (+{points})."), card, (), made)
        case facts.RulesOut(card, made):
            return _filled(_("{card} rules out {combination}."), card, (), made)
        case facts.MatchedBy(card, ()):
            text = _("{card} can’t be matched: nobody else has any {ranks}.")
            return fill(text, card=words.pictured(card), ranks=words.more_of_rank(card.rank))
        case facts.MatchedBy(card, unseen) if is_fault:
            return _filled(_("{card} can be matched by {cards}."), card, unseen)
        case facts.MatchedBy(card, unseen):
            return _filled(_("{card} adds no points, and only {cards} can match it."), card, unseen)
        case facts.LeadsTo(card, trick, instead, is_later, is_own):
            return fill(
                _(_LEADS_TO[is_own, is_later]),
                card=words.pictured(card),
                cards=pictured(trick.cards),
                points=str(trick.score.points),
                instead=str(instead.value),
            )
        case facts.KeepsSet(cards):
            return fill(_("That keeps {cards} for a later trick."), cards=pictured(cards))
        case facts.KeepsSafe(cards):
            return fill(_("That keeps {cards}, which nobody can match."), cards=pictured(cards))
        case facts.Breaks(card, cards):
            return _filled(_("{card} breaks up {cards}."), card, cards)
        case facts.SpendsSafe(card):
            return _filled(_("{card} uses up a card that nobody can match."), card)
        case facts.Frees(card, unseen):
            return _filled(_("{card} is the last match in hand for {cards}."), card, unseen)


def _filled(
    text: str, card: Card, cards: Iterable[Card] = (), made: Combination = Combination.NOTHING
) -> str:
    return fill(
        text,
        card=words.pictured(card),
        cards=pictured(cards),
        combination=words.combination_phrase(made),
        points=str(made.value),
    )
