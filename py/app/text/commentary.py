"""What is said at the table while a deal is played."""

from collections import defaultdict
from collections.abc import Sequence

from app.text import cards as words
from app.text.language import _, cached_words
from engine.cards import DECK, Card
from engine.rules import TRICK_SIZE
from engine.scoring import Combination, Score, score
from engine.view import Board, Trick, winners

_SUITED_RUNS = (Combination.STRAIGHT_FLUSH, Combination.ROYAL_FLUSH)


@cached_words
def outlook(board: Board) -> tuple[str, ...]:
    """What the fifth card could bring, the best first. Only public cards are consulted."""
    if len(board.table) != TRICK_SIZE - 1:
        return ()
    now = score(board.table, board.rules).points
    outs: defaultdict[Combination, list[Card]] = defaultdict(list)
    laid = set(board.laid)
    for card in DECK:
        if card not in laid and (result := score((*board.table, card), board.rules)).points > now:
            outs[result.combination].append(card)
    if not outs:
        return (_("No card left can improve this trick"),)
    return tuple(
        words.sentence(_makes(_describe_outs(board, combination, outs[combination]), combination))
        for combination in reversed(Combination)
        if combination in outs
    )


def _describe_outs(board: Board, combination: Combination, outs: list[Card]) -> str:
    if combination is Combination.FLUSH:
        return words.any_of_suit(outs[0].suit)
    any_suit_will_do = combination is Combination.ROYAL_FLUSH and board.rules.any_suit_royal
    if combination in _SUITED_RUNS and not any_suit_will_do:
        return words.either([words.card_name(card) for card in outs])
    ranks = dict.fromkeys(words.index(card.rank) for card in outs)
    return _("any {ranks}").format(ranks=words.either(list(ranks)))


def _makes(cards: str, combination: Combination) -> str:
    return _("{cards} makes {combination}: {points}").format(
        cards=cards, combination=words.combination_phrase(combination), points=combination.value
    )


def effect(board: Board, card: Card) -> str:
    """What laying this card would do to the trick."""
    after = score((*board.table, card), board.rules)
    name = words.card_name(card)
    if after.points > score(board.table, board.rules).points:
        return words.sentence(_makes(name, after.combination))
    if board.table:
        return words.sentence(_("{card} adds no points").format(card=name))
    return words.sentence(_("{card} opens the trick").format(card=name))


def so_far(result: Score) -> str:
    return _("So far {combination}: {points}").format(
        combination=words.combination_phrase(result.combination), points=result.points
    )


def will_take(name: str) -> str:
    return _("{name} will take this trick").format(name=name)


def turn(name: str) -> str:
    return _("{name} to play").format(name=name)


def taken(trick: Trick, names: Sequence[str]) -> str:
    if not trick.score.points:
        return _("{name} takes the trick, but no points").format(name=names[trick.taker])
    return _("{name} takes {combination}: {points}").format(
        name=names[trick.taker],
        combination=words.combination_phrase(trick.score.combination),
        points=words.points(trick.score.points),
    )


def verdict(scores: Sequence[int], names: Sequence[str], alone: str, shared: str) -> str:
    """Name the winner in the first sentence given, or those who share the win in the second."""
    best = [names[seat] for seat in winners(scores)]
    if len(best) == 1:
        return alone.format(name=best[0])
    return shared.format(names=words.together(best))


def announcements(board: Board, names: Sequence[str]) -> dict[str, str]:
    """For a screen reader: the latest events in order, each under a key of its own."""
    events = {}
    for number, card in list(enumerate(board.laid))[-TRICK_SIZE:]:
        trick, place = divmod(number, TRICK_SIZE)
        name = names[board.seat_laying(number)]
        line = _("{name}: {card}").format(name=name, card=words.card_name(card))
        if place == 0:
            line += f". {will_take(names[board.seat_taking(trick)])}"
        elif place == TRICK_SIZE - 1:
            line += f". {taken(board.tricks[trick], names)}"
        events[f"{number}/{card}"] = line
    return events
