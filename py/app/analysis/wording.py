"""A reason as one or two sentences: what to do, why, and what it comes to. Cards are pictured."""

from collections.abc import Iterable, Sequence

from app.analysis.contrasts import Contrast, Plan, gains
from app.analysis.finishes import is_building, of_rank
from app.analysis.ideas import Idea
from app.analysis.reasons import Reason
from app.text import cards as words
from app.text.language import N_, _
from app.text.phrases import You, fill, joined
from engine.cards import Card
from engine.scoring import Score

HABITS = {
    Idea.BUILD: N_("Making less of a trick than the hand allows"),
    Idea.BORROW: N_("Passing over a card that an opponent has laid"),
    Idea.UNMATCHED: N_("Giving the opponent cards that are easy to pair"),
    Idea.KEEP_SETS: N_("Breaking up a pair or three to spoil"),
    Idea.RUNS: N_("Overlooking a straight or a flush"),
    Idea.LOOK_AHEAD: N_("Playing for this trick alone"),
}
_BECAUSE = {
    Plan.BUILD: N_("you make {more} with {card}, but {less} with {other}"),
    Plan.SPOIL: N_("the opponent makes {more} after {other}, but {less} after {card}"),
    Plan.KEEP_TO_BUILD: N_("with {cards} kept, you make {more} later, and otherwise {less}"),
    Plan.KEEP_TO_SPOIL: N_(
        "with {cards} kept for spoiling, the opponent makes {less} later, and otherwise {more}"
    ),
    Plan.GET_RID: N_(
        "if you keep it, the opponent makes {more} with it later, and otherwise {less}"
    ),
    Plan.BUILD_LATER: N_("after {card} you later make {more} of {cards}, but {less} after {other}"),
    Plan.SPOIL_LATER: N_(
        "after {other} the opponent later makes {more} of {cards}, but {less} after {card}"
    ),
    Plan.MAKE_SURE: N_("{card} makes sure of {more}, and {other} does not"),
    Plan.GIVE_LESS: N_("{other} hands the taker {more} at once, and {card} does not"),
    Plan.ALLOW_LESS: N_(
        "with {cards} the taker could make {more} after {other}, but not after {card}"
    ),
    Plan.LEAVE_FEWER: N_("{other} can be matched by {others}, and {card} only by {cards}"),
}
"""`more` and `less` are the deciding trick in the two lines, whichever of them is the better."""
_CANNOT_BE_MATCHED = N_("{other} can be matched by {others}, and {card} can’t be matched")
_BY_NAME = {
    False: N_("that way {name} makes {good}, but {bad} if {other} is laid now"),
    True: N_("that way {name} later makes {good}, but {bad} if {other} is laid now"),
}
_BY_YOU = {
    False: N_("that way you make {good}, but {bad} if {other} is laid now"),
    True: N_("that way you later make {good}, but {bad} if {other} is laid now"),
}
"""These say who takes the deciding trick. The key is whether that trick is a later one."""

_KEEP = {
    Plan.KEEP_TO_BUILD: N_(
        "Lay {card}, and keep {cards}: that makes {more} in a later trick, "
        "when you would have had {less}."
    ),
    Plan.KEEP_TO_SPOIL: N_(
        "Lay {card}, and keep {cards} for spoiling: "
        "the opponent then makes {less} in a later trick, and otherwise {more}."
    ),
}
_FAULTS = {
    (True, False): N_("After {card} this trick brings you {points} instead of {instead}."),
    (True, True): N_("After {card} a later trick brings you {points} instead of {instead}."),
    (False, False): N_("After {card} the opponent takes {points} instead of {instead}."),
    (False, True): N_("After {card} the opponent later takes {points} instead of {instead}."),
}
"""By whether the deciding trick is the player's own, and whether it is a later one."""
_IN_PLAIN_SIGHT = (Plan.MAKE_SURE, Plan.GIVE_LESS, Plan.ALLOW_LESS, Plan.LEAVE_FEWER)


def reason_text(reason: Reason, names_worse_cards: bool = True) -> str:
    """It speaks to whoever is to lay. If most cards are best, it may name the few to avoid."""
    if found := reason.contrast:
        cause = _advice_and_cause(reason, found, names_worse_cards)
        return joined(filter(None, [cause, _sum(reason, found)]), " ")
    if reason.worse_cards:
        return fill(_("Lay {card}, though it is close."), card=words.pictured(reason.advice.card))
    return _("Any card will do.")


def review_text(reason: Reason, names: Sequence[str]) -> str:
    """It names only the cards of its lines, and says "you" only of the reader."""
    found, card = reason.contrast, words.pictured(reason.advice.card)
    if isinstance(names[reason.view.seat], You):
        return reason_text(reason, names_worse_cards=False)
    if not found:
        close = fill(_("The coach would lay {card}, though it is close."), card=card)
        return close if reason.worse_cards else _("Any card will do.")
    values = _values(reason, found)
    if found.plan in _IN_PLAIN_SIGHT:
        because = _because(reason, found)
    else:
        name, is_later = names[found.tricks[0].taker], found.deciding > 0
        texts = _BY_YOU if isinstance(name, You) else _BY_NAME
        because = fill(_(texts[is_later]), name=name, **values)
    best = _("The coach would lay {card}")
    if found.plan in _KEEP:
        best = _("The coach would lay {card}, and keep {cards}")
    elif found.plan in (Plan.BUILD, Plan.MAKE_SURE) and found.cards:
        best = _("The coach would lay {card}, then {cards}")
    cause = joined([fill(best, **values), ": ", because, "."])
    return joined(filter(None, [cause, _sum(reason, found)]), " ")


def fault_text(found: Contrast, seat: int) -> str:
    """What the worse card leads to. It doesn't give the better card away."""
    good, bad = found.tricks
    return fill(
        _(_FAULTS[bad.taker == seat, found.deciding > 0]),
        card=words.pictured(found.card),
        points=words.points(bad.score.points),
        instead=str(good.score.points),
    )


def _values(reason: Reason, found: Contrast) -> dict[str, str]:
    good, bad = (trick.score for trick in found.tricks)
    less, more = sorted((good, bad), key=lambda made: made.points)
    return {
        "card": words.pictured(reason.advice.card),
        "other": words.pictured(found.card),
        "cards": _pictured(found.cards),
        "others": _pictured(of_rank(reason.view.unseen, found.card.rank)),
        "good": _made(good),
        "bad": _made(bad),
        "more": _made(more),
        "less": _("only {made}").format(made=_made(less)) if less.points else _made(less),
    }


def _because(reason: Reason, found: Contrast) -> str:
    text = _BECAUSE[found.plan]
    if found.plan is Plan.LEAVE_FEWER and not found.cards:
        text = _CANNOT_BE_MATCHED
    elif found.plan is Plan.BUILD and reason.advice.card not in found.tricks[0].score.cards:
        text = _BY_YOU[False]  # The card only makes way for those that score.
    return fill(_(text), **_values(reason, found))


def _advice_and_cause(reason: Reason, found: Contrast, names_worse_cards: bool) -> str:
    values = _values(reason, found)
    if names_worse_cards and (avoided := [*map(words.pictured, reason.few_to_avoid)]):
        advice = fill(_("Lay anything but {cards}"), cards=words.together(avoided))
    elif found.plan in _KEEP:
        return fill(_(_KEEP[found.plan]), **values)
    elif found.plan in (Plan.BUILD, Plan.MAKE_SURE) and found.cards:
        advice = fill(_("Lay {card}, then {cards}"), **values)
    else:
        verb = _("Lay {card}") if is_building(reason.view) else _("Spoil with {card}")
        advice = fill(verb, **values)
    return joined([advice, ": ", _because(reason, found), "."])


def _pictured(cards: Iterable[Card]) -> str:
    return joined(map(words.pictured, cards), " ")


def _made(made: Score) -> str:
    phrase = words.combination_phrase(made.combination)
    return f"{phrase}\N{NO-BREAK SPACE}(+{made.points})" if made.points else words.points(0)


def _sum(reason: Reason, found: Contrast) -> str:
    """What the lines come to, if other tricks differ besides the deciding one."""

    def amount(points: int) -> str:
        text = words.points(points)
        return text if reason.advice.is_exact else _("about {points}").format(points=text)

    if reason.view.players > 2:
        return ""
    gained = gains(reason.view.seat, found.better, found.worse)
    if gained[0] < 0:
        text = _("That gives up {now} now, and later tricks win back {later}.")
        return text.format(now=-gained[0], later=amount(sum(gained[1:])))
    if gained[found.deciding] != found.loss:
        return _("In all, that gains {points}.").format(points=amount(found.loss))
    return ""
