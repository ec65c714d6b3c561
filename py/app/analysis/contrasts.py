"""Where the lines after two cards differ. A card is a mistake only if such a place can be shown."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from app.analysis.appraisal import Advice, Appraisal
from app.analysis.finishes import Cards, best_finish, is_building, of_rank
from app.analysis.lines import Line, two_lines
from engine.cards import Card
from engine.rules import TRICK_SIZE
from engine.scoring import score
from engine.view import Trick, View
from engine.work import Work


class Plan(Enum):
    """What the better card achieves in the deciding trick, and what a Contrast's cards then are."""

    BUILD = auto()
    """This trick scores more for the player. The cards are those of theirs that follow."""
    SPOIL = auto()
    """This trick scores less for the opponent."""
    KEEP_TO_BUILD = auto()
    """The cards score in a later trick of the player's. The worse card spends their rank now."""
    KEEP_TO_SPOIL = auto()
    """The cards are harmless in a later trick. The worse card spends their rank now."""
    GET_RID = auto()
    """If it is not laid now, the better card scores for the opponent later."""
    BUILD_LATER = auto()
    """The cards score for the player later."""
    SPOIL_LATER = auto()
    """After the worse card, the cards score for the opponent later."""

    # With three or four players other hands are hidden, so a line holds only some of its cards.
    MAKE_SURE = auto()
    """Like BUILD, by the player's own cards alone."""
    GIVE_LESS = auto()
    """The worse card itself raises the taker's trick."""
    ALLOW_LESS = auto()
    """After the worse card, the taker could make more, with the unseen cards that are named."""
    LEAVE_FEWER = auto()
    """Fewer unseen cards match the better card than the worse. They are the cards named."""


class Contrast(NamedTuple):
    """The advised card against a worse one."""

    card: Card
    """The worse one."""
    loss: int
    plan: Plan
    better: Line
    worse: Line
    deciding: int = 0
    """The number of the trick in the lines that the plan is about."""
    cards: Cards = ()

    @property
    def tricks(self) -> tuple[Trick, Trick]:
        """The deciding trick in the better line, and in the worse."""
        return self.better[self.deciding], self.worse[self.deciding]


def gains(seat: int, better: Line, worse: Line) -> list[int]:
    """For each trick, how much better the first line is for this seat."""
    return [
        (good.score.points - bad.score.points) * (1 if good.taker == seat else -1)
        for good, bad in zip(better, worse, strict=True)
    ]


def contrast(appraisal: Appraisal, advice: Advice, other: Card) -> Work[Contrast | None]:
    """None if the other card is as good, or if no line shows that it is worse."""
    view = appraisal.view
    if not (loss := (yield from appraisal.loss(advice, other))):
        return None
    if view.players > 2:
        return (yield from _in_plain_sight(view, advice, other, loss))
    better, worse = yield from two_lines(view, advice, other, loss)
    return of_lines(view, advice, other, better, worse)


def of_lines(view: View, advice: Advice, other: Card, better: Line, worse: Line) -> Contrast | None:
    """What two whole lines show against the other card. None if its line is no worse."""
    gained = gains(view.seat, better, worse)
    if sum(gained) <= 0:
        return None
    deciding = _deciding_trick(gained)
    found = Contrast(other, sum(gained), Plan.SPOIL, better, worse, deciding)
    plan, cards = _plan_for_later(view, advice, found) if deciding else _plan_now(view, better[0])
    return found._replace(plan=plan, cards=cards)


def _deciding_trick(gained: list[int]) -> int:
    """From the trick in which the better line takes the lead for good, the first biggest gain."""
    leads = list(accumulate(gained))
    first = next(number for number in range(len(leads)) if min(leads[number:]) > 0)
    return max(range(first, len(gained)), key=gained.__getitem__)


def _plan_now(view: View, trick: Trick) -> tuple[Plan, Cards]:
    if not is_building(view):
        return Plan.SPOIL, ()
    _card, *later = _own(view, trick.cards)
    return Plan.BUILD, tuple([each for each in later if each in trick.score.cards])


def _plan_for_later(view: View, advice: Advice, found: Contrast) -> tuple[Plan, Cards]:
    def of_worse_rank(trick: Trick) -> Cards:
        return of_rank(_own(view, trick.cards), found.card.rank)

    good, bad = found.tricks
    kept = of_worse_rank(good)
    is_saved = len(of_worse_rank(found.better[0])) < len(of_worse_rank(found.worse[0]))
    is_kept = is_saved and len(kept) > len(of_worse_rank(bad)) and {*kept}.isdisjoint(advice.best)
    if good.taker == view.seat:
        if is_kept and _scoring(good, kept):
            return Plan.KEEP_TO_BUILD, kept
        return Plan.BUILD_LATER, _scoring(good, good.cards)
    if advice.card in bad.score.cards and of_rank(advice.best, advice.card.rank) == advice.best:
        return Plan.GET_RID, ()
    if is_kept and not _scoring(good, kept):
        return Plan.KEEP_TO_SPOIL, kept
    return Plan.SPOIL_LATER, _scoring(bad, bad.cards)


def _own(view: View, cards: Cards) -> Cards:
    return tuple([card for card in cards if card in view.hand])


def _scoring(trick: Trick, cards: Cards) -> Cards:
    return tuple(sorted(trick.score.cards.intersection(cards)))


def _in_plain_sight(view: View, advice: Advice, other: Card, loss: int) -> Work[Contrast | None]:
    """A fault of the other card in this trick, which none of the best cards has."""
    card, finishes = advice.card, {}
    for each in (*advice.best, other):
        yield
        finishes[each] = best_finish(view, each)

    def is_worst(fault: Callable[[Card], int]) -> bool:
        return fault(other) > max(map(fault, advice.best))

    def found(plan: Plan, cards: Cards = ()) -> Contrast:
        def line(first: Card) -> Line:
            laid = (*view.table, first, *(() if plan is Plan.GIVE_LESS else finishes[first].cards))
            return (Trick(laid, view.taker, score(laid, view.rules)),)

        return Contrast(other, loss, plan, line(card), line(other), cards=cards)

    if is_building(view):
        plan = Plan.BUILD if len(view.table) == TRICK_SIZE - 1 else Plan.MAKE_SURE
        return (
            found(plan, finishes[card].cards) if is_worst(lambda c: -finishes[c].points) else None
        )
    if is_worst(lambda c: score((*view.table, c), view.rules).points):
        return found(Plan.GIVE_LESS)
    if is_worst(lambda c: finishes[c].points):
        return found(Plan.ALLOW_LESS, finishes[other].cards)
    matches = of_rank(view.unseen, card.rank)
    is_harmless = not of_rank(view.table, card.rank)
    if is_harmless and is_worst(lambda c: len(of_rank(view.unseen, c.rank))):
        return found(Plan.LEAVE_FEWER, matches)
    return None
