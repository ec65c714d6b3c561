"""Checks each kind of fact the slow way, with the engine alone."""

from functools import cache
from itertools import combinations

from app.analysis import facts
from engine import score
from tests.bots.test_hard import plain_search


def same_rank(cards, card):
    return tuple(other for other in cards if other.rank == card.rank)


def takers_turns(view):
    """How many cards the taker lays in this trick after the next card."""
    numbers = range(view.cards_laid + 1, 5 * len(view.tricks) + 5)
    return sum(view.seat_laying(number) == view.taker for number in numbers)


def takers_pool(view, card):
    return set(view.hand if view.taker == view.seat else view.unseen) - {card}


def reachable(view, card):
    endings = combinations(takers_pool(view, card), takers_turns(view))
    return {score((*view.table, card, *ending), view.rules).combination for ending in endings}


def most(view, card):
    return max(combination.value for combination in reachable(view, card))


def later_takers(view):
    return {view.seat_taking(trick) for trick in range(len(view.tricks) + 1, 10)}


def exact_margins(view):
    _, after = plain_search(cache(lambda table: score(table, view.rules).points))
    return {card: after(card, view.hand, view.unseen, view.table) for card in view.hand}


def is_best_finish(view, card, cards, made):
    return (
        {*cards} <= takers_pool(view, card)
        and len({*cards}) == len(cards) <= takers_turns(view)
        and score((*view.table, card, *cards), view.rules).combination is made
        and made.value == most(view, card)
    )


def can_follow(view, card, trick, is_later):
    """Whether each card of the trick is where it has to be, with the card laid first."""
    number = len(view.tricks) + (0 if not is_later else 1 + (trick.taker == view.taker))
    laid = (*view.table, card)
    if not is_later and trick.cards[: len(laid)] != laid:
        return False
    return trick.taker == view.seat_taking(number) and all(
        each in (view.hand if view.seat_laying(5 * number + place) == view.seat else view.unseen)
        and each != card
        for place, each in enumerate(trick.cards)
        if is_later or place >= len(laid)
    )


def is_true(fact, view):
    now, building = score(view.table, view.rules).points, view.taker == view.seat
    spoils_later = bool(later_takers(view) - {view.seat})

    def gain(card):
        return score((*view.table, card), view.rules).points - now

    match fact:
        case facts.Makes(card, followers, made):
            return building and made.value > now and is_best_finish(view, card, followers, made)
        case facts.AddsNothing(card, is_forced):
            adds = [held for held in view.hand if most(view, held) > now]
            return building and card not in adds and is_forced == (not adds)
        case facts.Allows(card, replies, made, is_certain):
            is_known = view.players == 2
            is_finish = is_best_finish(view, card, replies, made)
            return not building and is_finish and is_certain == is_known
        case facts.Gives(card, made, is_forced):
            is_made = score((*view.table, card), view.rules).combination is made
            every = all(map(gain, view.hand))
            return not building and is_made and gain(card) > 0 and is_forced == every
        case facts.RulesOut(card, made):
            open_after = [held for held in view.hand if made in reachable(view, held)]
            return len(view.table) == 3 and open_after and card not in open_after
        case facts.MatchedBy(card, unseen):
            return not building and gain(card) == 0 and unseen == same_rank(view.unseen, card)
        case facts.LeadsTo(card, trick, instead, is_later, is_own):
            change = trick.score.points - instead.value
            return (
                view.players == 2
                and can_follow(view, card, trick, is_later)
                and trick.score == score(trick.cards, view.rules)
                and is_own == (trick.taker == view.seat)
                and (change < 0 if is_own else change > 0)
            )
        case facts.KeepsSet(cards):
            is_set = len(cards) > 1 and {*cards} <= {*same_rank(view.hand, cards[0])}
            return is_set and view.seat in later_takers(view)
        case facts.KeepsSafe(cards):
            is_safe = all(c in view.hand and not same_rank(view.unseen, c) for c in cards)
            return cards and is_safe and spoils_later
        case facts.Breaks(card, cards):
            return len(cards) > 1 and cards == same_rank(view.hand, card)
        case facts.SpendsSafe(card):
            return not same_rank(view.unseen, card) and spoils_later
        case facts.Frees(card, unseen):
            is_last = same_rank(view.hand, card) == (card,)
            return is_last and unseen and unseen == same_rank(view.unseen, card)
    raise AssertionError(f"no check for {fact}")
